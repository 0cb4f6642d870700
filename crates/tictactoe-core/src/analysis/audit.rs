//! Asks a bot about every position, and judges every candidate.

mod losing;
mod report;
#[cfg(feature = "serde")]
mod serialize;
mod text;

use std::collections::VecDeque;

use crate::analysis::bot::check;
use crate::analysis::tablebase::{MAX_SQUARES, Packed, Tablebase, pack};
use crate::analysis::{Bot, BotError, Value};
use crate::game::{Board, Mark, Rules, SquareSet};
pub use report::{Audit, Fault, FaultExample, Verdict};

/// A bot that fails this often in a row is not going to recover, and each failure may be slow.
const MAX_FAILURES: usize = 3;
/// A bot that hangs on every second position never fails thrice in a row, and would take hours.
const MAX_TIMEOUTS: usize = 5;

/// A bot behind a pointer, so that the audit is compiled once, here.
type Ask<'a> = &'a mut dyn FnMut(&Board) -> Result<SquareSet, BotError>;

/// Why there is no audit, or why it is not good enough.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AuditError {
    /// The board with these rules has too many positions.
    #[error("an audit covers boards of up to {MAX_SQUARES} squares, and this one has {}", .0.area())]
    TooLarge(Rules),
    /// The verdict is below what [`Audit::require`] asked for. It prints as the report.
    #[error("{0}")]
    FellShort(Box<Audit>),
}

/// Asks `bot` once about every ongoing position of the game that `first` starts, and reports each
/// kind of fault. It takes any [`Strategy`](crate::Strategy), or a [`Bot`] that can fail.
///
/// It assumes that the bot always gives the same candidates in a position. One with
/// [hidden chance](crate::Strategy#hidden-chance) is judged by the answers that it happened to
/// give: the faults found are real, but others may be missed, and its verdict may vary. Sample
/// such a bot with [`play_out`](crate::play_out).
///
/// ```
/// use tictactoe_core::{Mark, Rules, Search, Verdict, WinBlock, audit};
///
/// // One line of a test. If it fails, it prints the report.
/// audit(&mut Search::new(), Rules::CLASSIC, Mark::X)?.require(Verdict::Optimal)?;
///
/// let report = audit(&mut WinBlock, Rules::CLASSIC, Mark::X)?;
/// assert_eq!((report.verdict, report.missed_wins), (Verdict::Beatable, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// At once, if the board has over 16 squares.
pub fn audit(
    bot: &mut (impl Bot + ?Sized),
    rules: Rules,
    first: Mark,
) -> Result<Audit, AuditError> {
    run(&mut |board| bot.answer(board), Audit::new(rules, first, None))
}

/// As [`audit`], for a bot that only ever plays `side`, in the game that `first` starts. It is
/// asked only where that side is to move.
///
/// ```
/// use tictactoe_core::{Heuristic, Mark, Rules, Verdict, audit_as};
///
/// let report_as = |side| audit_as(&mut Heuristic, Rules::CLASSIC, Mark::X, side);
/// assert_eq!(report_as(Mark::X)?.verdict, Verdict::Unbeatable);
/// assert_eq!(report_as(Mark::O)?.verdict, Verdict::Beatable);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// At once, if the board has over 16 squares.
pub fn audit_as(
    bot: &mut (impl Bot + ?Sized),
    rules: Rules,
    first: Mark,
    side: Mark,
) -> Result<Audit, AuditError> {
    run(&mut |board| bot.answer(board), Audit::new(rules, first, Some(side)))
}

fn run(ask: Ask, mut report: Audit) -> Result<Audit, AuditError> {
    let (rules, first) = (report.rules, report.first);
    if rules.area() > MAX_SQUARES {
        return Err(AuditError::TooLarge(rules));
    }
    let mut table = Tablebase::new(rules);
    let answers = examine(ask, &mut table, &mut report);

    if report.covers(Mark::X) {
        report.loses_as_x = losing::shortest(&table, &answers, first, Mark::X);
    }
    if report.covers(Mark::O) {
        report.loses_as_o = losing::shortest(&table, &answers, first, Mark::O);
    }
    report.lost_from_start = match table.value(Packed::default()) {
        Value::Win => Some(first.opponent()),
        Value::Draw => None,
        Value::Loss => Some(first),
    };
    let is_beaten = report.losses().any(|(mark, _)| Some(mark) != report.lost_from_start);
    report.verdict = if report.illegal + report.no_answer > 0 {
        Verdict::Broken
    } else if is_beaten {
        Verdict::Beatable
    } else if report.mistakes > 0 {
        Verdict::Unbeatable
    } else {
        Verdict::Optimal
    };
    Ok(report)
}

/// Counts the faults, and returns each position's candidates by its index: none if it has no
/// usable answer. It goes breadth first, so the first example of a fault is the simplest.
fn examine(ask: Ask, table: &mut Tablebase, report: &mut Audit) -> Vec<u16> {
    let rules = table.rules();
    let mut answers = vec![0; table.len()];
    let mut seen = vec![false; table.len()];
    let mut pending = VecDeque::from([Packed::default()]);
    let mut failures_in_a_row = 0;

    while let Some(position) = pending.pop_front() {
        let board = position.board(rules, report.first);
        let value = table.value(position);
        let mut keeping_value = SquareSet::new();
        for square in board.legal_moves() {
            let next = position.after(rules, square);
            if table.value(next).opposite() == value {
                keeping_value.insert(square);
            }
            let index = table.index(next);
            if !table.is_over(next) && !seen[index] {
                seen[index] = true;
                pending.push_back(next);
            }
        }

        if !report.covers(board.turn()) {
            continue;
        }
        if failures_in_a_row == MAX_FAILURES || report.timeouts == MAX_TIMEOUTS {
            report.stopped_early = true;
            break;
        }
        let answer = ask(&board);
        failures_in_a_row = match answer {
            Err(BotError::NoAnswer(_) | BotError::TimedOut(_)) => failures_in_a_row + 1,
            Ok(_) | Err(BotError::Illegal(_)) => 0,
        };
        let usable = judge(&board, answer, keeping_value, report);
        answers[table.index(position)] = pack(rules, usable);
    }
    answers
}

/// Records the faults of one answer, and returns its candidates if they can be played.
fn judge(
    board: &Board,
    answer: Result<SquareSet, BotError>,
    keeping_value: SquareSet,
    report: &mut Audit,
) -> SquareSet {
    report.positions += 1;
    let (played, failure) = match answer {
        Ok(candidates) => (candidates, check(board, candidates).err()),
        Err(failure) => (SquareSet::new(), Some(failure)),
    };
    if let Some(failure) = failure {
        let fault = match failure {
            BotError::Illegal(_) => Fault::Illegal,
            BotError::NoAnswer(_) | BotError::TimedOut(_) => Fault::NoAnswer,
        };
        if matches!(failure, BotError::TimedOut(_)) {
            report.timeouts += 1;
        }
        report.record(fault, board, played, keeping_value, Some(failure));
        return SquareSet::new();
    }

    let mut expect = |right: SquareSet, fault| {
        let wrong = played - right;
        if !wrong.is_empty() {
            report.record(fault, board, wrong, right, None);
        }
    };
    let wins = board.winning_moves(board.turn());
    let blocks = board.winning_moves(board.turn().opponent());
    if !wins.is_empty() {
        expect(wins, Fault::MissedWin);
    } else if !blocks.is_empty() {
        expect(blocks, Fault::MissedBlock);
    }
    expect(keeping_value, Fault::Mistake);
    played
}
