//! A position, and the rules of a move.
//!
//! Turn and outcome are kept here, in the same way for every board. Which squares hold which mark
//! is left to `marks`, and the rules can be read without it.
//!
//! The `inline` hints change no result. They let a caller's loop keep a 3×3 board in registers, so
//! run the benchmarks after touching them.

mod classic;
mod explore;
mod lanes;
mod marks;
mod mirror;
mod numbers;

use crate::game::{Mark, Outcome, Rules, Square, SquareSet};
use marks::Marks;

/// A position: the rules, the marks, and whose turn it is.
///
/// Every board is one that a game can reach. Two boards are equal when their rules, marks and turn
/// are, however they came about. The classic board takes 24 bytes, and any other also allocates a
/// kilobyte.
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
/// rows do not imply it. With `{:#}` it is drawn with its labels. Parsing takes both forms and the
/// ways that people paste a board, and refuses a position that no game reaches.
///
/// ```
/// use tictactoe_core::Board;
///
/// let board: Board = "XO./.X./..O".parse()?;
/// assert_eq!(format!("{board:#}"), "  a b c\n1 X O .\n2 . X .\n3 . . O");
/// assert_eq!(board, "X|O| \n-+-+-\n |X| \n-+-+-\n | |O".parse()?);
/// assert_eq!(board, r#"["XO ", " X ", "  O"]"#.parse()?);
/// assert!("XXX/.../...".parse::<Board>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    first: Mark,
    turn: Mark,
    outcome: Option<Outcome>,
    /// How many squares hold no mark.
    empty_count: u16,
    marks: Marks,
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
        let empty_count = rules.area() as u16;
        Board { rules, first, turn: first, outcome: None, empty_count, marks: Marks::new(rules) }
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
        self.turn
    }

    /// How the game ended, or `None` while it goes on.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The mark on `square`. `None` if it is empty or off the board.
    #[inline]
    pub fn get(&self, square: Square) -> Option<Mark> {
        if self.rules.contains(square) { self.marks.get(square) } else { None }
    }

    /// The squares that hold `mark`.
    #[inline]
    pub fn squares_of(&self, mark: Mark) -> SquareSet {
        self.marks.squares_of(mark)
    }

    /// The empty squares, or none once the game is over.
    #[inline]
    pub fn legal_moves(&self) -> SquareSet {
        if self.outcome.is_none() { self.marks.empty(self.rules) } else { SquareSet::new() }
    }

    /// The legal squares that would complete a line of `mark`, whoever is to move.
    #[inline]
    pub fn winning_moves(&self, mark: Mark) -> SquareSet {
        if self.outcome.is_none() { self.marks.gaps(mark, self.rules) } else { SquareSet::new() }
    }

    /// Each completed line. There are none unless the game is won.
    ///
    /// The last move may complete several. They are those of [`Rules::lines`], so a run of six
    /// where five win comes as two lines that overlap.
    ///
    /// ```
    /// use tictactoe_core::Board;
    ///
    /// let board: Board = "XXX/XOO/XOO".parse()?;
    /// let lines = Vec::from_iter(board.winning_lines().map(|line| line.to_string()));
    /// assert_eq!(lines, ["a1 b1 c1", "a1 a2 a3"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_lines(&self) -> impl Iterator<Item = SquareSet> {
        let lines = match self.outcome {
            Some(Outcome::Win(winner)) => Some(self.rules.lines_within(self.squares_of(winner))),
            _ => None,
        };
        lines.into_iter().flatten()
    }

    /// The squares of every completed line, to highlight. Empty unless the game is won.
    pub fn winning_squares(&self) -> SquareSet {
        self.winning_lines().flatten().collect()
    }

    /// Puts the mark of the side to move on `square`.
    ///
    /// # Errors
    ///
    /// If the game is over, or the square is taken or off the board. An error changes nothing.
    #[inline(always)]
    pub fn play(&mut self, square: Square) -> Result<(), PlayError> {
        self.check(square)?;
        let made_line = self.marks.place(self.turn, square, self.rules);
        self.empty_count -= 1;
        self.outcome = if made_line {
            Some(Outcome::Win(self.turn))
        } else if self.empty_count == 0 {
            Some(Outcome::Draw)
        } else {
            None
        };
        self.turn = self.turn.opponent();
        Ok(())
    }

    /// The board after the side to move has played `square`. This one stays as it is.
    ///
    /// ```
    /// use tictactoe_core::Board;
    ///
    /// let board = Board::new();
    /// assert_eq!(board.after("b2".parse()?)?.to_string(), ".../.X./...");
    /// assert_eq!(board, Board::new());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`play`](Board::play).
    #[inline(always)]
    pub fn after(&self, square: Square) -> Result<Board, PlayError> {
        let mut next = self.clone();
        next.play(square)?;
        Ok(next)
    }

    /// Refuses a move that is against the rules.
    #[inline]
    fn check(&self, square: Square) -> Result<(), PlayError> {
        if let Some(outcome) = self.outcome {
            Err(PlayError::GameOver(outcome))
        } else if !self.rules.contains(square) {
            Err(PlayError::OffBoard { square, rules: self.rules })
        } else if let Some(mark) = self.marks.get(square) {
            Err(PlayError::Taken { square, mark })
        } else {
            Ok(())
        }
    }

    /// As [`play`](Board::play), for a move that the caller knows to be legal.
    pub(crate) fn play_legal(&mut self, square: Square) {
        let played = self.play(square);
        debug_assert_eq!(played, Ok(()));
    }

    /// As [`after`](Board::after), for a move that the caller knows to be legal.
    pub(crate) fn after_legal(&self, square: Square) -> Board {
        let mut next = self.clone();
        next.play_legal(square);
        next
    }

    /// The board after the side to move has played `mine` and the other `theirs`, by turns. The
    /// caller knows that they can take turns, and that no line comes before the last move.
    pub(crate) fn after_turns(mut self, mine: SquareSet, theirs: SquareSet) -> Board {
        let mut replies = theirs.iter();
        for square in mine {
            self.play_legal(square);
            if let Some(reply) = replies.next() {
                self.play_legal(reply);
            }
        }
        self
    }
}

impl Default for Board {
    #[inline]
    fn default() -> Board {
        Board::new()
    }
}
