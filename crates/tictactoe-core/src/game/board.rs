mod lanes;
mod state;

use std::hint::cold_path;

use crate::game::{Mark, Outcome, Rules, Square, SquareSet};
use lanes::Lanes;
use state::State;

/// A position: the rules, the marks, and whose turn it is.
///
/// Every board is one that a game can reach, and none allocates. Two boards are equal when their
/// rules, marks and turn are, however they came about.
///
/// ```
/// use tictactoe_core::{Board, Mark, Outcome};
///
/// let mut board: Board = "XX./OO./...".parse()?;
/// assert_eq!(board.turn(), Mark::X);
/// board.play("c1".parse()?)?;
/// assert_eq!(board.outcome(), Some(Outcome::Win(Mark::X)));
/// assert_eq!(board.to_string(), "XXX/OO./...");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # As text
///
/// A board prints as its rows joined by `/`. Then come `line=4` and `first=O`, each only if the
/// rows do not imply it. Parsing takes that form and the ways that people paste a board, and
/// refuses a position that no game reaches.
///
/// ```
/// use tictactoe_core::Board;
///
/// let board: Board = "XO./.X./..O".parse()?;
/// assert_eq!(board, "X|O| \n-+-+-\n |X| \n-+-+-\n | |O".parse()?);
/// assert_eq!(board, r#"["XO ", " X ", "  O"]"#.parse()?);
/// assert!("XXX/.../...".parse::<Board>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    first: Mark,
    state: State,
    /// `None` under [`Rules::CLASSIC`], which spares that board from copying a kilobyte.
    lanes: Option<Lanes>,
}

/// Why a move was refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The square holds a mark already.
    #[error("{square} is taken by {mark}; choose an empty square")]
    Taken {
        /// The square asked for.
        square: Square,
        /// The mark on it.
        mark: Mark,
    },
    /// The square lies beyond the board's edge.
    #[error("{square} is off the board; choose a1 to {}", rules.square(rules.area() - 1))]
    OffBoard {
        /// The square asked for.
        square: Square,
        /// The rules that give the board's size.
        rules: Rules,
    },
    /// The game has ended this way.
    #[error("the game is over ({0})")]
    GameOver(Outcome),
}

impl Board {
    /// The empty 3×3 board, with X to move.
    #[inline]
    pub fn new() -> Board {
        Board::with_rules(Rules::CLASSIC, Mark::X)
    }

    /// An empty board on which `first` is to move.
    #[inline]
    pub fn with_rules(rules: Rules, first: Mark) -> Board {
        let is_classic = rules == Rules::CLASSIC;
        let mut board = Board { rules, first, state: State::start(first), lanes: None };
        if !is_classic {
            board.lanes = Some(Lanes::EMPTY);
        }
        board
    }

    /// The board's size and line.
    #[inline]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The mark that made, or will make, the first move.
    #[inline]
    pub fn first(&self) -> Mark {
        self.first
    }

    /// The mark to move. After the end, the last mover's opponent.
    #[inline]
    pub fn turn(&self) -> Mark {
        self.state.turn()
    }

    /// How the game ended, or `None` while it goes on.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome()
    }

    /// The mark on `square`. `None` if it is empty or off the board.
    #[inline]
    pub fn get(&self, square: Square) -> Option<Mark> {
        match &self.lanes {
            None => self.state.get(square),
            Some(lanes) => {
                cold_path();
                lanes.get(square)
            }
        }
    }

    /// The squares that hold `mark`.
    #[inline]
    pub fn squares_of(&self, mark: Mark) -> SquareSet {
        match &self.lanes {
            None => self.state.held(mark),
            Some(lanes) => lanes.held(mark),
        }
    }

    /// The empty squares, or none once the game is over.
    #[inline]
    pub fn legal_moves(&self) -> SquareSet {
        match &self.lanes {
            None => self.state.open(),
            Some(lanes) if self.outcome().is_none() => lanes.empty(self.rules),
            Some(_) => SquareSet::new(),
        }
    }

    /// The legal squares that would complete a line of `mark`, whoever is to move.
    #[inline]
    pub fn winning_moves(&self, mark: Mark) -> SquareSet {
        match &self.lanes {
            None => self.state.winning_moves(mark),
            Some(lanes) => lanes.gaps(mark, self.rules.line()) & self.legal_moves(),
        }
    }

    /// The squares of every completed line, to highlight. Empty unless the game is won.
    pub fn winning_squares(&self) -> SquareSet {
        let Some(Outcome::Win(winner)) = self.outcome() else { return SquareSet::new() };
        let held = self.squares_of(winner);
        let completed = self.rules.lines().filter(|&line| (line - held).is_empty());
        completed.flatten().collect()
    }

    /// Puts the mark of the side to move on `square`.
    ///
    /// # Errors
    ///
    /// If the game is over, or the square is taken or off the board. An error changes nothing.
    #[inline]
    pub fn play(&mut self, square: Square) -> Result<(), PlayError> {
        if self.lanes.is_some() || !self.state.is_open(square) {
            cold_path();
            return self.play_on_lanes(square);
        }
        self.state = self.state.after(square);
        Ok(())
    }

    /// A move on any board but the classic one, and every refusal.
    fn play_on_lanes(&mut self, square: Square) -> Result<(), PlayError> {
        let (rules, state) = (self.rules, self.state);
        match &mut self.lanes {
            Some(lanes)
                if state.outcome().is_none()
                    && rules.contains(square)
                    && lanes.is_empty(square) =>
            {
                let won = lanes.play(state.turn(), square, rules.line());
                self.state = state.pass_turn(won, lanes.filled() == rules.area());
                Ok(())
            }
            _ => Err(self.refusal(square)),
        }
    }

    #[cold]
    fn refusal(&self, square: Square) -> PlayError {
        match (self.outcome(), self.get(square)) {
            (Some(outcome), _) => PlayError::GameOver(outcome),
            (None, Some(mark)) => PlayError::Taken { square, mark },
            (None, None) => PlayError::OffBoard { square, rules: self.rules },
        }
    }

    #[inline(never)]
    fn clone_with_lanes(&self) -> Board {
        Board { ..*self }
    }

    /// The board after `moves`, which the caller knows to be legal.
    pub(crate) fn after(mut self, moves: impl IntoIterator<Item = Square>) -> Board {
        for square in moves {
            let played = self.play(square);
            debug_assert_eq!(played, Ok(()));
        }
        self
    }

    /// The board after the side to move has played `mine` and the other `theirs`, by turns.
    pub(crate) fn after_turns(self, mine: SquareSet, theirs: SquareSet) -> Board {
        let mut replies = theirs.iter();
        self.after(mine.iter().flat_map(|square| [Some(square), replies.next()]).flatten())
    }
}

impl Clone for Board {
    #[inline]
    fn clone(&self) -> Board {
        if self.lanes.is_some() {
            // Out of line, or the compiler merges the two ways and always copies the lanes.
            cold_path();
            return self.clone_with_lanes();
        }
        Board { rules: Rules::CLASSIC, lanes: None, ..*self }
    }
}

impl Default for Board {
    #[inline]
    fn default() -> Board {
        Board::new()
    }
}
