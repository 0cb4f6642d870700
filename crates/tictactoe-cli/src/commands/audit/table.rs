//! A class as a table of 80 columns, and the notes below it.

use textwrap::core::display_width;
use tictactoe_core::{BotError, Verdict};
use tictactoe_match::text::printable;

use super::Args;
use super::exam::Graded;
use super::report::{assumption, never_answered};
use crate::bots::BotName;
use crate::screen;

/// What the other cells leave of 80 columns. A wider name gets a line of its own.
const MAX_NAME_WIDTH: usize = 29;

pub struct Table {
    name_width: usize,
}

impl Table {
    pub fn new(bots: &[BotName]) -> Table {
        let widths = bots.iter().map(|bot| display_width(&bot.to_string()));
        Table { name_width: widths.fold("Bot".len(), usize::max).min(MAX_NAME_WIDTH) }
    }

    pub fn heading(&self) -> String {
        self.line("Bot", "Verdict     Illegal  No answer  Mistakes  Slowest")
    }

    pub fn row(&self, Graded { name, audit, slowest, .. }: &Graded) -> String {
        let verdict = if audit.is_only_slow() { "only slow" } else { &audit.verdict.to_string() };
        let counts = format!("{:7}  {:9}  {:8}", audit.illegal, audit.no_answer, audit.mistakes);
        let cells = format!("{verdict:10}  {counts}  {:5.1} s", slowest.as_secs_f64());
        self.line(&name.to_string(), &cells)
    }

    fn line(&self, name: &str, cells: &str) -> String {
        match self.name_width.checked_sub(display_width(name)) {
            Some(padding) => format!("{name}{}  {cells}", " ".repeat(padding)),
            None => format!("{name}\n{}  {cells}", " ".repeat(self.name_width)),
        }
    }
}

/// The paragraphs that follow the last row, each after an empty line.
pub fn notes(class: &[Graded], args: &Args) -> Vec<String> {
    let require = args.require;
    let mut notes = Vec::from_iter(class.iter().filter_map(worst_fault));
    if let Some(graded) = class.iter().find(|graded| graded.gave_single_squares) {
        notes.push(assumption("At least one program", graded.asks));
    }
    let passed = class.iter().filter(|graded| graded.audit.verdict >= require).count();
    let advice = match &args.reports {
        Some(folder) => format!("Full reports are in {}.", printable(&folder.to_string_lossy())),
        None => "For full reports, add --reports FOLDER.".to_owned(),
    };
    notes.push(format!("{passed} of {} reached {require}. {advice}", class.len()));
    notes.iter().map(|note| format!("\n{}", screen::wrap(note))).collect()
}

fn worst_fault(graded: &Graded) -> Option<String> {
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
            format!("{name} {fault} slow: try {}.", graded.more_time()?)
        }
        Some((board, cause)) => format!("{name} is broken on {board}: {cause}"),
    };
    if let Some(warning) = never_answered(graded) {
        note += &format!("\n{warning}");
    }
    if audit.stopped_early {
        note += &format!("\nIts audit stopped after {} positions.", audit.positions);
    }
    Some(note.replace('\n', "\n  "))
}
