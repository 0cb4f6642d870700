//! One driver for each job, through the public API of either library.

use tictactoe_core::{Board, Dice, Mark, Rules, Square, Strategy, WinBlock};

/// A square as a row and a column.
pub type Place = (usize, usize);

/// What the jobs need from a game on a square board.
pub trait Playable<const SIDE: usize>: Clone {
    /// The empty board.
    fn start() -> Self;
    /// Whether a square is empty.
    fn is_empty(&self, place: Place) -> bool;
    /// Makes a move, with every check on.
    fn put(&mut self, place: Place);
    /// Whether the game has ended.
    fn is_over(&self) -> bool;
}

impl<const SIDE: usize> Playable<SIDE> for Board {
    #[inline]
    fn start() -> Self {
        Board::with_rules(Rules::sized(SIDE, SIDE).unwrap(), Mark::X)
    }

    #[inline]
    fn is_empty(&self, (row, column): Place) -> bool {
        self.get(Square::new(column, row).unwrap()).is_none()
    }

    #[inline]
    fn put(&mut self, (row, column): Place) {
        self.play(Square::new(column, row).unwrap()).unwrap();
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }
}

macro_rules! gamie {
    ($game:ident, $side:literal) => {
        impl Playable<$side> for gamie::$game::Game {
            #[inline]
            fn start() -> Self {
                Self::new().unwrap()
            }

            #[inline]
            fn is_empty(&self, (row, column): Place) -> bool {
                self.get(row, column).is_none()
            }

            #[inline]
            fn put(&mut self, (row, column): Place) {
                Self::put(self, row, column).unwrap();
            }

            #[inline]
            fn is_over(&self) -> bool {
                !matches!(self.status(), gamie::$game::Status::Ongoing)
            }
        }
    };
}

gamie!(tictactoe, 3);
gamie!(gomoku, 15);

/// Counts the nodes of the 3×3 game tree, by clone and play.
pub fn walk(game: &impl Playable<3>) -> usize {
    let mut nodes = 1;
    if !game.is_over() {
        for row in 0..3 {
            for column in 0..3 {
                if game.is_empty((row, column)) {
                    let mut next = game.clone();
                    next.put((row, column));
                    nodes += walk(&next);
                }
            }
        }
    }
    nodes
}

/// Shuffles of the board's squares, made beforehand so that only the rules are timed.
pub fn shuffles(side: usize, games: usize) -> Vec<Place> {
    let mut dice = Dice::seeded(1);
    let mut places = Vec::new();
    for _ in 0..games {
        let mut left = Rules::sized(side, side).unwrap().squares();
        while let Some(square) = dice.pick(left) {
            left.remove(square);
            places.push((square.row(), square.column()));
        }
    }
    places
}

/// Plays each shuffle until its game ends, and counts the moves.
pub fn random_games<const SIDE: usize, G: Playable<SIDE>>(shuffles: &[Place]) -> usize {
    let mut moves = 0;
    for shuffle in shuffles.chunks(SIDE * SIDE) {
        let mut game = G::start();
        for &place in shuffle {
            game.put(place);
            moves += 1;
            if game.is_over() {
                break;
            }
        }
    }
    moves
}

/// A position about a fifth full, in which no one has to win or block.
pub fn quiet_position(side: usize) -> Board {
    let mut dice = Dice::seeded(1);
    loop {
        let mut board = Board::with_rules(Rules::sized(side, side).unwrap(), Mark::X);
        for _ in 0..side * side / 5 {
            WinBlock.choose(&board, &mut dice).inspect(|&square| board.play(square).unwrap());
        }
        if WinBlock.candidates(&board).len() > side {
            return board;
        }
    }
}
