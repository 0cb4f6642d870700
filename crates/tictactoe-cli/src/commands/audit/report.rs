//! Audits as text: a page for one bot, a table for several, or JSON.

use serde_json::json;
use tictactoe_core::Verdict;

use super::exam::Graded;
use crate::Result;
use crate::bots::ASSUMPTION;
use crate::columns::columns;
use crate::commands::replay;

pub fn json(graded: &Graded) -> Result<String> {
    let mut object = serde_json::to_value(&graded.audit)?;
    object["bot"] = json!(graded.name.typed);
    object["assumes_same_play"] = json!(graded.gave_single_squares);
    Ok(object.to_string())
}

/// The library's report, with advice that only the command can give.
pub fn page(graded: &Graded, asks: u32) -> String {
    let report = graded.audit.to_string();
    let mut lines = Vec::from_iter(report.lines().map(str::to_owned));
    if let Some(advice) = more_time(graded) {
        lines[0] += &format!(" Try {advice}.");
    }
    if graded.audit.losses().next().is_some() {
        lines.push("\nTo see how it loses:".into());
        lines.extend(graded.audit.losses().map(|(_, game)| format!("  {}", replay::command(game))));
    }
    if graded.gave_single_squares {
        lines.push(format!("\n{}", assumption("The program", asks)));
    }
    lines.join("\n")
}

pub fn table(class: &[Graded], asks: u32, require: Verdict) -> String {
    let (slow, others): (Vec<_>, Vec<_>) =
        class.iter().partition(|graded| graded.audit.is_only_slow());
    let mut paragraphs = vec![Vec::from_iter(slow.into_iter().filter_map(only_slow)).join("\n")];

    let heading = [
        ["", "", "Illegal", "    No", "Missed", "Missed", "", "Slowest", "Shortest"],
        [
            "Bot",
            "Verdict",
            "  moves",
            "answer",
            "  wins",
            "blocks",
            "Mistakes",
            " answer",
            "lost game",
        ],
    ];
    let heading = heading.map(|line| line.map(String::from));
    paragraphs.push(columns(&Vec::from_iter(heading.into_iter().chain(class.iter().map(row)))));

    paragraphs.extend(others.into_iter().filter_map(why_broken));
    if class.iter().any(|graded| graded.gave_single_squares) {
        paragraphs.push(assumption("At least one program", asks));
    }
    let passed = class.iter().filter(|graded| graded.audit.verdict >= require).count();
    paragraphs.push(format!(
        "{passed} of {} reached {require}. Audit a bot alone for its full report.",
        class.len()
    ));
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n\n")
}

fn only_slow(graded: &Graded) -> Option<String> {
    let doubt = match graded.audit.timeouts == graded.audit.positions {
        true => "\n  It never answered, so it may also hang, or fail to flush its lines.",
        false => "",
    };
    Some(format!("{} was only slow: try {}.{doubt}", graded.name, more_time(graded)?))
}

fn why_broken(graded: &Graded) -> Option<String> {
    let (board, cause) = graded.failure()?;
    let place = if graded.never_started { String::new() } else { format!(" on {board}") };
    Some(format!("{} is broken{place}: {}", graded.name, cause.to_string().replace('\n', "\n  ")))
}

fn row(Graded { name, audit, slowest, .. }: &Graded) -> [String; 9] {
    let lost = audit.losses().min_by_key(|(_, game)| game.moves().len());
    [
        name.to_string(),
        if audit.is_only_slow() { "only slow".into() } else { audit.verdict.to_string() },
        format!("{:7}", audit.illegal),
        format!("{:6}", audit.no_answer),
        format!("{:6}", audit.missed_wins),
        format!("{:6}", audit.missed_blocks),
        format!("{:8}", audit.mistakes),
        format!("{:5.1} s", slowest.as_secs_f64()),
        match lost {
            Some((mark, game)) => format!("as {mark}: {game}"),
            None if audit.stopped_early => format!("stopped after {} positions", audit.positions),
            None => "none found".into(),
        },
    ]
}

/// The flag to try after timeouts. How much more it needs is unknown, so this is generous.
fn more_time(graded: &Graded) -> Option<String> {
    let timeout = graded.timeout.filter(|_| graded.audit.timeouts > 0)?;
    Some(format!("--timeout {}", (4.0 * timeout.as_secs_f64()).ceil()))
}

fn assumption(who: &str, asks: u32) -> String {
    match asks {
        1 => format!("{who} {ASSUMPTION}\nIf it has chance of its own, add --asks 10."),
        _ => format!(
            "{who} gave single squares, so this assumes that {asks} asks showed all its choices."
        ),
    }
}
