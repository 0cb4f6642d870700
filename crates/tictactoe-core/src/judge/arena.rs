//! Bots against each other: exact odds, or one game at a time.

use std::collections::HashMap;

use crate::game::{Board, Mark, Outcome, Rules};
use crate::judge::bot::checked;
use crate::judge::{Bot, BotError, Odds, Tally};
use crate::strategies::{Chances, Dice};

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
    if rules.area() > MAX_SQUARES {
        return Err(ArenaError::TooLarge(rules));
    }
    let mut ask = |board: &Board| match board.turn() {
        Mark::X => x.weighted_answer(board),
        Mark::O => o.weighted_answer(board),
    };
    odds_from(&Board::with_rules(rules, first), &mut ask, &mut HashMap::new())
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
/// If a bot fails, or plays an illegal move.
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
        let square = match board.turn() {
            Mark::X => x.pick_answer(&board, dice),
            Mark::O => o.pick_answer(&board, dice),
        };
        let square = square.map_err(failed_on(&board))?;
        let played = board.play(square).map_err(|refusal| BotError::Illegal(refusal.to_string()));
        played.map_err(failed_on(&board))?;
    }
}

fn failed_on(board: &Board) -> impl Fn(BotError) -> ArenaError {
    |reason| ArenaError::Bot { board: Box::new(board.clone()), reason }
}

fn odds_from(
    board: &Board,
    ask: &mut dyn FnMut(&Board) -> Result<Chances, BotError>,
    known: &mut HashMap<Option<u64>, Odds>,
) -> Result<Odds, ArenaError> {
    if let Some(outcome) = board.outcome() {
        return Ok(Tally::from(outcome).odds());
    }
    if let Some(&odds) = known.get(&board.key()) {
        return Ok(odds);
    }
    let chances = ask(board).map_err(failed_on(board))?;
    checked(board, chances.candidates()).map_err(failed_on(board))?;

    let mut sum = Odds::default();
    for (square, weight) in chances.weights() {
        let after = odds_from(&board.clone().after_all([square]), ask, known)?;
        sum.x_wins += weight * after.x_wins;
        sum.draws += weight * after.draws;
        sum.o_wins += weight * after.o_wins;
    }
    let total = chances.total_weight();
    let [x_wins, draws, o_wins] = [sum.x_wins, sum.draws, sum.o_wins].map(|sum| sum / total);
    Ok(*known.entry(board.key()).or_insert(Odds { x_wins, draws, o_wins }))
}
