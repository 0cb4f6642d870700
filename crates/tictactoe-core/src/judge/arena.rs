//! Bots against each other: exact odds, or one game at a time.

use std::collections::HashMap;

use crate::game::{Board, Game, Mark, Outcome, PlayError, Rules, Square};
use crate::judge::bot::checked;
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
        match answer.and_then(|chances| checked(board, chances.candidates()).map(|_| chances)) {
            Ok(chances) => Ok(Some(chances)),
            Err(reason) => excuse(failed_on(board)(reason)).map(|()| None),
        }
    };
    let [x_wins, draws, o_wins, forfeits] =
        shares_from(&Board::with_rules(rules, first), &mut ask, &mut HashMap::new())?;
    Ok((Odds { x_wins, draws, o_wins }, forfeits))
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
    square.map_err(failed_on(board))
}

fn failed_on(board: &Board) -> impl Fn(BotError) -> ArenaError {
    |reason| ArenaError::Bot { board: Box::new(board.clone()), reason }
}

fn illegal(board: &Board, refusal: PlayError) -> ArenaError {
    failed_on(board)(BotError::Illegal(refusal.to_string()))
}

/// The shares of games that X wins, that are drawn, that O wins, and that end by forfeit.
type Shares = [f64; 4];

/// `ask` gives `None` where the side to move forfeits.
fn shares_from(
    board: &Board,
    ask: &mut dyn FnMut(&Board) -> Result<Option<Chances>, ArenaError>,
    known: &mut HashMap<Option<u64>, Shares>,
) -> Result<Shares, ArenaError> {
    let ending = |outcome, forfeits| {
        let Odds { x_wins, draws, o_wins } = Tally::from(outcome).odds();
        [x_wins, draws, o_wins, forfeits]
    };
    if let Some(outcome) = board.outcome() {
        return Ok(ending(outcome, 0.0));
    }
    if let Some(&shares) = known.get(&board.key()) {
        return Ok(shares);
    }
    let shares = match ask(board)? {
        None => ending(Outcome::Win(board.turn().opponent()), 1.0),
        Some(chances) => {
            let mut sums = Shares::default();
            for (square, weight) in chances.weights() {
                let after = shares_from(&board.after_legal(square), ask, known)?;
                sums.iter_mut().zip(after).for_each(|(sum, share)| *sum += weight * share);
            }
            sums.map(|sum| sum / chances.total_weight())
        }
    };
    known.insert(board.key(), shares);
    Ok(shares)
}
