//! One bot's result for people: its full report, or its row and its note in a table.

use tictactoe_core::{BotError, Verdict};

use super::{Graded, student};
use crate::text::replay_command;

/// The report on its play, with advice that only the command can give.
pub fn page(graded: &Graded) -> String {
    let audit = &graded.audit;
    let report = match graded.name.cs50_file() {
        Some(file) => student::report(audit, file),
        None => audit.to_string(),
    };
    let mut lines = Vec::from_iter(report.lines().map(str::to_owned));
    match more_time(graded) {
        Some(flag) if audit.is_only_slow() => lines[0] += &format!(" Try {flag}."),
        Some(flag) => lines.push(format!("\nIt also timed out. For that, try {flag}.")),
        None => {}
    }
    let advice = [never_answered(graded), one_side(graded)].into_iter().flatten();
    lines.extend(advice.map(|advice| format!("\n{advice}")));
    if audit.losses().next().is_some() {
        lines.push("\nTo see how it loses:".into());
        lines.extend(audit.losses().map(|(_, game)| format!("  {}", replay_command(game))));
    }
    lines.join("\n")
}

/// What follows its name in a table.
pub fn cells(Graded { audit, slowest, .. }: &Graded) -> String {
    let verdict = if audit.is_only_slow() { "only slow" } else { &audit.verdict.to_string() };
    let counts = format!("{:7}  {:9}  {:8}", audit.illegal, audit.no_answer, audit.mistakes);
    format!("{verdict:10}  {counts}  {:5.1} s", slowest.as_secs_f64())
}

/// Its note below a table, unless it is unbeatable.
pub fn worst_fault(graded: &Graded) -> Option<String> {
    let Graded { name, audit, .. } = graded;
    let mut note = match graded.failure() {
        None if audit.verdict > Verdict::Beatable => return None,
        None => {
            let (mark, game) = audit.losses().min_by_key(|(_, game)| game.moves().len())?;
            format!("{name} can lose as {mark}: {game}")
        }
        Some((_, cause)) if graded.never_started => {
            return Some(format!("{name} is broken: {cause}"));
        }
        Some((_, BotError::TimedOut(_))) => {
            let fault = if audit.is_only_slow() { "was only" } else { "makes mistakes, and was" };
            format!("{name} {fault} slow: try {}.", more_time(graded)?)
        }
        Some((board, cause)) => format!("{name} is broken on {board}: {cause}"),
    };
    if let Some(warning) = never_answered(graded) {
        note += &format!("\n{warning}");
    }
    if let Some((mark, advice)) = audit.only_faulty_side().zip(one_side(graded)) {
        note += &format!("\nEvery fault is as {mark}. {advice}");
    }
    if audit.stopped_early {
        note += &format!("\nIts audit stopped after {} positions.", audit.positions);
    }
    Some(note.replace('\n', "\n  "))
}

/// The flag to try after timeouts. How much more it needs is unknown, so this is generous.
fn more_time(graded: &Graded) -> Option<String> {
    let timeout = graded.name.time_limit().filter(|_| graded.audit.timeouts > 0)?;
    Some(format!("--timeout {}", (4.0 * timeout.as_secs_f64()).ceil()))
}

/// A bot that hangs looks like a slow one, and more time would not help it.
fn never_answered(Graded { name, audit, .. }: &Graded) -> Option<String> {
    let flushing = if name.cs50_file().is_some() { "" } else { ", or fail to flush its lines" };
    let warning = format!("It never answered, so it may also hang{flushing}.");
    (audit.timeouts > 0 && audit.timeouts == audit.positions).then_some(warning)
}

/// Many a bot is written to play only one side.
fn one_side(graded: &Graded) -> Option<String> {
    let sound = graded.audit.only_faulty_side()?.opponent();
    Some(format!(
        "If it is meant to play only {sound}, add --as {}.",
        sound.to_string().to_lowercase()
    ))
}
