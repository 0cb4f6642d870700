//! What an audit prints, and when, as its bots finish in any order.

use std::collections::BTreeMap;

use tictactoe_core::Verdict;

use super::{Graded, record, report};
use crate::BotName;
use crate::text::columns;

/// What the table's other cells leave of 80 columns. A longer name gets a line of its own.
const MAX_NAME_WIDTH: usize = 29;

/// How each bot is printed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Format {
    /// As its full report.
    Page,
    /// As a row of a table for people.
    Table,
    /// As an object.
    Json,
    /// As a row of a spreadsheet.
    Csv,
}

/// The bots of a class that have finished.
#[derive(Debug)]
pub struct Gradebook {
    format: Format,
    name_width: usize,
    /// By their places in the output.
    class: BTreeMap<usize, Graded>,
    /// How many rows are out.
    printed: usize,
}

impl Gradebook {
    /// An empty one, with room for the names of `bots`.
    pub fn new(format: Format, bots: &[BotName]) -> Gradebook {
        let widths = bots.iter().map(|bot| bot.to_string().chars().count());
        let name_width = widths.fold("Bot".len(), usize::max).min(MAX_NAME_WIDTH);
        Gradebook { format, name_width, class: BTreeMap::new(), printed: 0 }
    }

    /// Takes the bot at this place in the list, and gives the lines to print now. A person who
    /// watches a table sees each at once, while a program gets them in the order given.
    pub fn enter(&mut self, place: usize, graded: Graded) -> Vec<String> {
        // The heading comes with the first bot, so that a refused audit prints nothing.
        let mut lines = Vec::from_iter(self.heading().filter(|_| self.class.is_empty()));
        let place = if self.format == Format::Table { self.printed } else { place };
        self.class.insert(place, graded);
        while let Some(next) = self.class.get(&self.printed) {
            lines.push(self.row(next));
            self.printed += 1;
        }
        lines
    }

    /// The rows that still wait for an earlier one.
    pub fn waiting(&self) -> Vec<String> {
        self.class.range(self.printed..).map(|(_, graded)| self.row(graded)).collect()
    }

    /// The paragraphs that follow a table. The last counts the bots that reached `required`.
    pub fn notes(&self, required: Verdict) -> Vec<String> {
        let mut notes = Vec::from_iter(self.class.values().filter_map(report::worst_fault));
        let passed = self.class.values().filter(|graded| graded.audit.verdict >= required).count();
        notes.push(format!("{passed} of {} reached {required}.", self.class.len()));
        notes
    }

    fn heading(&self) -> Option<String> {
        let titles = "Verdict     Illegal  No answer  Mistakes  Slowest";
        match self.format {
            Format::Page | Format::Json => None,
            Format::Table => Some(self.table_line("Bot", titles)),
            Format::Csv => Some(record::csv_heading()),
        }
    }

    fn row(&self, graded: &Graded) -> String {
        match self.format {
            Format::Page => report::page(graded),
            Format::Table => self.table_line(&graded.name.to_string(), &report::cells(graded)),
            Format::Json => record::json(graded).to_string(),
            Format::Csv => record::csv(graded),
        }
    }

    fn table_line(&self, name: &str, cells: &str) -> String {
        let gap = if name.chars().count() > MAX_NAME_WIDTH { "\n\t" } else { "\t" };
        columns(&format!("{name}{gap}{cells}"), self.name_width)
    }
}
