//! Bots against each other: exact odds, or one game at a time.

use std::collections::HashMap;

use crate::game::{Board, Game, Mark, Outcome, PlayError, Rules, Square};
use crate::judge::bot::check;
use crate::judge::{Bot, BotError, Odds, Tally};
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
    #[error("{} failed on {board}: {reason}", board.turn())]
    #[non_exhaustive]
    Bot {
        /// The position.
        board: Box<Board>,
        /// What went wrong.
        reason: BotError,
    },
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
    let shares = shares_from(&Board::with_rules(rules, first), &mut ask, &mut HashMap::new())?;
    Ok((shares.odds, shares.forfeits))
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
    let mut board = Board::with_rules(rules, first);
    loop {
        if let Some(outcome) = board.outcome() {
            return Ok(outcome);
        }
        let square = pick(x, o, &board, dice)?;
        board.play(square).map_err(|refusal| illegal(&board, refusal))?;
    }
}

/// As [`play_out`], but it plays the rest of `game`, which keeps the moves.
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
    loop {
        if let Some(outcome) = game.board().outcome() {
            return Ok(outcome);
        }
        let square = pick(x, o, game.board(), dice)?;
        game.play(square).map_err(|refusal| illegal(game.board(), refusal))?;
    }
}

#[inline]
fn pick(
    x: &mut (impl Bot + ?Sized),
    o: &mut (impl Bot + ?Sized),
    board: &Board,
    dice: &mut Dice,
) -> Result<Square, ArenaError> {
    let square = match board.turn() {
        Mark::X => x.pick_answer(board, dice),
        Mark::O => o.pick_answer(board, dice),
    };
    square.map_err(|reason| failed_on(board, reason))
}

fn failed_on(board: &Board, reason: BotError) -> ArenaError {
    ArenaError::Bot { board: Box::new(board.clone()), reason }
}

fn illegal(board: &Board, refusal: PlayError) -> ArenaError {
    failed_on(board, BotError::Illegal(refusal.to_string()))
}

/// How the games from one position end.
#[derive(Clone, Copy, Default)]
struct Shares {
    odds: Odds,
    /// The share that ends by a forfeit. The odds count those as wins.
    forfeits: f64,
}

impl Shares {
    fn all(outcome: Outcome) -> Shares {
        Shares { odds: Tally::from(outcome).odds(), forfeits: 0.0 }
    }

    fn add(&mut self, other: Shares, weight: f64) {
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

/// The mean of the shares after each candidate, weighted by its chance. `ask` gives `None` where
/// the side to move forfeits.
fn shares_from(
    board: &Board,
    ask: &mut dyn FnMut(&Board) -> Result<Option<Chances>, ArenaError>,
    known: &mut HashMap<Option<u64>, Shares>,
) -> Result<Shares, ArenaError> {
    if let Some(outcome) = board.outcome() {
        return Ok(Shares::all(outcome));
    }
    if let Some(&shares) = known.get(&board.key()) {
        return Ok(shares);
    }
    let shares = match ask(board)? {
        None => Shares { forfeits: 1.0, ..Shares::all(Outcome::Win(board.turn().opponent())) },
        Some(chances) => {
            let mut mean = Shares::default();
            for (square, weight) in chances.weights() {
                mean.add(shares_from(&board.after_legal(square), ask, known)?, weight);
            }
            mean.divide(chances.total_weight());
            mean
        }
    };
    known.insert(board.key(), shares);
    Ok(shares)
}
