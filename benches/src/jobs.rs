//! One driver for each job, through the public API of either library.

use std::hint::black_box;

use tictactoe_core::{Board, Dice, Mark, Rules, Square, Strategy, WinBlock};

/// A square as a row and a column.
pub type Place = (usize, usize);

/// What the jobs need from a game on a square board.
pub trait Playable<const SIDE: usize>: Clone {
    /// The empty board.
    fn start() -> Self;
    /// Counts the nodes of the game tree by clone and play, as a user of its library would.
    fn walk(&self) -> usize;
    /// The same by a method that gives the next position, if the library has one.
    fn walk_by_after(&self) -> usize {
        self.walk()
    }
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

    fn walk(&self) -> usize {
        let mut nodes = 1;
        for square in self.legal_moves() {
            let mut next = self.clone();
            next.play(square).unwrap();
            nodes += Playable::<SIDE>::walk(&next);
        }
        nodes
    }

    fn walk_by_after(&self) -> usize {
        let mut nodes = 1;
        for square in self.legal_moves() {
            nodes += Playable::<SIDE>::walk_by_after(&self.after(square).unwrap());
        }
        nodes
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

            // It has no list of legal moves.
            fn walk(&self) -> usize {
                let mut nodes = 1;
                if !self.is_over() {
                    for row in 0..$side {
                        for column in 0..$side {
                            if self.get(row, column).is_none() {
                                let mut next = self.clone();
                                Self::put(&mut next, row, column).unwrap();
                                nodes += next.walk();
                            }
                        }
                    }
                }
                nodes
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

/// A job's name, and the job, which returns a count that both libraries have to agree on.
pub type Job = (&'static str, Box<dyn Fn() -> usize>);

/// The jobs for the rules, on one library's 3×3 and 15×15 games.
pub fn rules<Small: Playable<3>, Large: Playable<15>>() -> [Job; 4] {
    let (small, large) = (shuffles(3, 50_000), shuffles(15, 1000));
    [
        ("Walk the 3×3 tree", Box::new(|| black_box(&Small::start()).walk())),
        ("The same by `after`", Box::new(|| black_box(&Small::start()).walk_by_after())),
        ("50,000 random games, 3×3", Box::new(move || random_games::<3, Small>(&small))),
        ("1,000 random games, 15×15", Box::new(move || random_games::<15, Large>(&large))),
    ]
}

/// Shuffles of the board's squares, made beforehand so that only the rules are timed.
fn shuffles(side: usize, games: usize) -> Vec<Place> {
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
fn random_games<const SIDE: usize, G: Playable<SIDE>>(shuffles: &[Place]) -> usize {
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
