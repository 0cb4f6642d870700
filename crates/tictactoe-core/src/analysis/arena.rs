//! Bots against each other: exact odds, or one game at a time.

use std::collections::HashMap;

use crate::analysis::bot::check;
use crate::analysis::{Bot, BotError, Odds, Tally};
use crate::game::{Board, Game, Mark, Outcome, Rules, Square};
use crate::strategies::{Chances, Dice};

/// Exact odds keep every position that the bots can reach, of which there may be 3ⁿ.
const MAX_SQUARES: usize = 12;

/// Why two bots could not be compared.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ArenaError {
    /// The board with these rules has too many positions for exact odds.
    #[error("exact odds cover boards of up to {MAX_SQUARES} squares, and this one has {}", .0.area())]
    TooLarge(Rules),
    /// The bot to move failed, or named an illegal square.
    #[error("{} failed {}: {reason}", board.turn(), place(board))]
    #[non_exhaustive]
    Bot {
        /// The position.
        board: Board,
        /// What went wrong.
        reason: BotError,
    },
}

/// A large board would fill several lines, so it goes by the number of the move.
fn place(board: &Board) -> String {
    match board.rules().area() {
        ..=25 => format!("on {board}"),
        area => format!("at move {}", area - board.legal_moves().len() + 1),
    }
}

/// The exact odds of each outcome, when each bot plays by its [chances](crate::Strategy::chances).
///
/// Each bot is asked once about each position that the two can reach, so the odds are not exact
/// for a bot with [hidden chance](crate::Strategy#hidden-chance).
///
/// ```
/// use tictactoe_core::{Heuristic, Mark, Random, Rules, odds};
///
/// let odds = odds(&mut Heuristic, &mut Random, Rules::CLASSIC, Mark::X)?;
/// assert_eq!(odds.o_wins, 0.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the board has over 12 squares, or a bot fails.
pub fn odds(
    x: &mut (impl Bot + ?Sized),
    o: &mut (impl Bot + ?Sized),
    rules: Rules,
    first: Mark,
) -> Result<Odds, ArenaError> {
    odds_with_forfeits(x, o, rules, first, Err).map(|(odds, _)| odds)
}

/// As [`odds`], but a failure that `excuse` accepts only loses that game. Beside the odds comes
/// the share of games that end so.
///
/// ```
/// use tictactoe_core::{Board, Mark, Random, Rules, SquareSet, from_fn, odds_with_forfeits};
///
/// let mut silent = from_fn(|_: &Board| SquareSet::new());
/// let (odds, forfeits) =
///     odds_with_forfeits(&mut Random, &mut silent, Rules::CLASSIC, Mark::X, |_| Ok(()))?;
/// assert_eq!((odds.x_wins, forfeits), (1.0, 1.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the board has over 12 squares, or `excuse` returns one.
pub fn odds_with_forfeits(
    x: &mut (impl Bot + ?Sized),
    o: &mut (impl Bot + ?Sized),
    rules: Rules,
    first: Mark,
    mut excuse: impl FnMut(ArenaError) -> Result<(), ArenaError>,
) -> Result<(Odds, f64), ArenaError> {
    if rules.area() > MAX_SQUARES {
        return Err(ArenaError::TooLarge(rules));
    }
    let mut ask = |board: &Board| {
        let answer = match board.turn() {
            Mark::X => x.weighted_answer(board),
            Mark::O => o.weighted_answer(board),
        };
        let failure = match answer {
            Ok(chances) => match check(board, chances.candidates()) {
                Ok(()) => return Ok(Some(chances)),
                Err(illegal) => illegal,
            },
            Err(failure) => failure,
        };
        excuse(failed_on(board, failure))?;
        Ok(None)
    };
    let endings = endings_from(&Board::with_rules(rules, first), &mut ask, &mut HashMap::new())?;
    Ok((endings.odds, endings.forfeits))
}

/// Plays one game, in which each strategy moves as its [`choose`](crate::Strategy::choose) does.
///
/// ```
/// use tictactoe_core::{Dice, Heuristic, Mark, Random, Rules, Tally, play_out};
///
/// let (rules, mut dice) = (Rules::sized(9, 9)?, Dice::seeded(1));
/// let games = (0..20).map(|_| play_out(&mut Heuristic, &mut Random, rules, Mark::X, &mut dice));
/// assert_eq!(games.collect::<Result<Tally, _>>()?.x_wins, 20);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If a bot fails, or plays an illegal move. A strategy's illegal candidate shows here only when it
/// is chosen; the [audit](crate::audit()) finds every one.
pub fn play_out(
    x: &mut (impl Bot + ?Sized),
    o: &mut (impl Bot + ?Sized),
    rules: Rules,
    first: Mark,
    dice: &mut Dice,
) -> Result<Outcome, ArenaError> {
    play_to_the_end(x, o, Board::with_rules(rules, first), dice, |_| {})
}

/// As [`play_out`], but it plays the rest of `game`, which keeps the moves.
///
/// ```
/// use tictactoe_core::{Dice, Game, Mark, Outcome, Rules, WinBlock, play_on};
///
/// let mut game = Game::parse(Rules::CLASSIC, Mark::X, "a1 a2 b1 b2")?;
/// let outcome = play_on(&mut WinBlock, &mut WinBlock, &mut game, &mut Dice::new())?;
/// assert_eq!((outcome, game.to_string().as_str()), (Outcome::Win(Mark::X), "a1 a2 b1 b2 c1"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If a bot fails, or plays an illegal move.
pub fn play_on(
    x: &mut (impl Bot + ?Sized),
    o: &mut (impl Bot + ?Sized),
    game: &mut Game,
    dice: &mut Dice,
) -> Result<Outcome, ArenaError> {
    play_to_the_end(x, o, game.board().clone(), dice, |square| _ = game.play(square))
}

/// `record` is told each legal move.
#[inline]
fn play_to_the_end(
    x: &mut (impl Bot + ?Sized),
    o: &mut (impl Bot + ?Sized),
    mut board: Board,
    dice: &mut Dice,
    mut record: impl FnMut(Square),
) -> Result<Outcome, ArenaError> {
    loop {
        if let Some(outcome) = board.outcome() {
            return Ok(outcome);
        }
        let answer = match board.turn() {
            Mark::X => x.pick_answer(&board, dice),
            Mark::O => o.pick_answer(&board, dice),
        };
        let square = answer.map_err(|reason| failed_on(&board, reason))?;
        if let Err(refusal) = board.play(square) {
            return Err(failed_on(&board, BotError::Illegal(refusal.to_string())));
        }
        record(square);
    }
}

fn failed_on(board: &Board, reason: BotError) -> ArenaError {
    ArenaError::Bot { board: board.clone(), reason }
}

/// How the games from one position end.
#[derive(Clone, Copy, Default)]
struct Endings {
    odds: Odds,
    /// The share that ends by a forfeit. The odds count those as wins.
    forfeits: f64,
}

impl Endings {
    fn all(outcome: Outcome) -> Endings {
        Endings { odds: Tally::from(outcome).odds(), forfeits: 0.0 }
    }

    fn add(&mut self, other: Endings, weight: f64) {
        self.odds.x_wins += weight * other.odds.x_wins;
        self.odds.draws += weight * other.odds.draws;
        self.odds.o_wins += weight * other.odds.o_wins;
        self.forfeits += weight * other.forfeits;
    }

    fn divide(&mut self, total_weight: f64) {
        self.odds.x_wins /= total_weight;
        self.odds.draws /= total_weight;
        self.odds.o_wins /= total_weight;
        self.forfeits /= total_weight;
    }
}

/// The mean of the endings after each candidate, weighted by its chance. `ask` gives `None` where
/// the side to move forfeits.
fn endings_from(
    board: &Board,
    ask: &mut dyn FnMut(&Board) -> Result<Option<Chances>, ArenaError>,
    known: &mut HashMap<Option<u64>, Endings>,
) -> Result<Endings, ArenaError> {
    if let Some(outcome) = board.outcome() {
        return Ok(Endings::all(outcome));
    }
    if let Some(&endings) = known.get(&board.key()) {
        return Ok(endings);
    }
    let endings = match ask(board)? {
        None => Endings { forfeits: 1.0, ..Endings::all(Outcome::Win(board.turn().opponent())) },
        Some(chances) => {
            let mut mean = Endings::default();
            for (square, weight) in chances.weights() {
                mean.add(endings_from(&board.after_legal(square), ask, known)?, weight);
            }
            mean.divide(chances.total_weight());
            mean
        }
    };
    known.insert(board.key(), endings);
    Ok(endings)
}
