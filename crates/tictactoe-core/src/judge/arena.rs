//! Bots against each other: exact odds, or one game at a time.

use std::collections::HashMap;

use crate::engine::tablebase::Packed;
use crate::game::{Board, Mark, Outcome, Rules, SquareSet};
use crate::judge::bot::{Ask, checked};
use crate::judge::{Bot, BotError, Odds, Tally};
use crate::strategies::Dice;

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

/// The exact odds of each outcome, when each bot chooses evenly among its candidates.
///
/// Each bot is asked once about each position that the two can reach.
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
    odds_from(&Board::with_rules(rules, first), &mut by_turn(x, o), &mut HashMap::new())
}

/// Plays one game, with the dice choosing among each bot's candidates.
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
/// If a bot fails.
pub fn play_out(
    x: &mut (impl Bot + ?Sized),
    o: &mut (impl Bot + ?Sized),
    rules: Rules,
    first: Mark,
    dice: &mut Dice,
) -> Result<Outcome, ArenaError> {
    let (mut board, mut bots) = (Board::with_rules(rules, first), by_turn(x, o));
    loop {
        if let Some(outcome) = board.outcome() {
            return Ok(outcome);
        }
        let square = dice.pick(candidates(&board, &mut bots)?);
        board = board.after_all(square);
    }
}

fn by_turn(
    x: &mut (impl Bot + ?Sized),
    o: &mut (impl Bot + ?Sized),
) -> impl FnMut(&Board) -> Result<SquareSet, BotError> {
    |board| if board.turn() == Mark::X { x.answer(board) } else { o.answer(board) }
}

fn candidates(board: &Board, ask: Ask) -> Result<SquareSet, ArenaError> {
    let answer = ask(board).and_then(|candidates| checked(board, candidates));
    answer.map_err(|reason| ArenaError::Bot { board: Box::new(board.clone()), reason })
}

fn odds_from(
    board: &Board,
    ask: Ask,
    known: &mut HashMap<Packed, Odds>,
) -> Result<Odds, ArenaError> {
    if let Some(outcome) = board.outcome() {
        return Ok(Tally::from(outcome).odds());
    }
    if let Some(&odds) = known.get(&Packed::of(board)) {
        return Ok(odds);
    }
    let mut sum = Odds::default();
    let candidates = candidates(board, ask)?;
    for square in candidates {
        let after = odds_from(&board.clone().after_all([square]), ask, known)?;
        sum.x_wins += after.x_wins;
        sum.draws += after.draws;
        sum.o_wins += after.o_wins;
    }
    let mean = |sum| sum / candidates.len() as f64;
    let odds = Odds { x_wins: mean(sum.x_wins), draws: mean(sum.draws), o_wins: mean(sum.o_wins) };
    known.insert(Packed::of(board), odds);
    Ok(odds)
}
