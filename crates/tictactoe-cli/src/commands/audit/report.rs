//! One bot's full report.

use super::exam::Graded;
use super::student;
use crate::bots::ASSUMPTION;
use crate::commands::replay;

/// The report on its play, with advice that only the command can give.
pub fn page(graded: &Graded) -> String {
    let audit = &graded.audit;
    let report = match graded.name.cs50_file() {
        Some(file) => student::report(audit, file),
        None => audit.to_string(),
    };
    let mut lines = Vec::from_iter(report.lines().map(str::to_owned));
    match graded.more_time() {
        Some(flag) if audit.is_only_slow() => lines[0] += &format!(" Try {flag}."),
        Some(flag) => lines.push(format!("\nIt also timed out. For that, try {flag}.")),
        None => {}
    }
    lines.extend(never_answered(graded).map(|warning| format!("\n{warning}")));
    if audit.losses().next().is_some() {
        lines.push("\nTo see how it loses:".into());
        lines.extend(audit.losses().map(|(_, game)| format!("  {}", replay::command(game))));
    }
    if graded.gave_single_squares {
        lines.push(format!("\n{}", assumption("The program", graded.asks)));
    }
    lines.join("\n")
}

/// A bot that hangs looks like a slow one, and more time would not help it.
pub fn never_answered(Graded { name, audit, .. }: &Graded) -> Option<String> {
    let flushing = if name.is_cs50() { "" } else { ", or fail to flush its lines" };
    let warning = format!("It never answered, so it may also hang{flushing}.");
    (audit.timeouts > 0 && audit.timeouts == audit.positions).then_some(warning)
}

pub fn assumption(who: &str, asks: u32) -> String {
    match asks {
        1 => format!("{who} {ASSUMPTION}\nIf it has chance of its own, add --asks 10."),
        _ => format!(
            "{who} gave single squares, so this assumes that\n{asks} asks showed all its choices."
        ),
    }
}
