//! What an audit prints, and when, as its bots finish in any order.

use std::collections::BTreeMap;

use tictactoe_core::Verdict;

use super::exam::Graded;
use super::table::{self, Table};
use super::{Args, record, report};
use crate::Result;
use crate::bots::BotName;

enum Format {
    Page,
    Table(Table),
    Json,
    Csv,
}

pub struct Gradebook {
    format: Format,
    /// The bots that have finished, by their places in the order given.
    pub class: BTreeMap<usize, Graded>,
    /// It comes with the first row, so that a refused audit prints nothing.
    heading: Option<String>,
    /// The rows that wait for an earlier one, by their turns.
    waiting: BTreeMap<usize, String>,
    next_turn: usize,
}

impl Gradebook {
    pub fn new(args: &Args, bots: &[BotName]) -> Result<Gradebook> {
        let table = Table::new(bots);
        let (heading, format) = match bots {
            _ if args.json => (None, Format::Json),
            _ if args.csv => (Some(record::csv_heading()?), Format::Csv),
            [_] => (None, Format::Page),
            _ => (Some(table.heading()), Format::Table(table)),
        };
        let (class, waiting) = Default::default();
        Ok(Gradebook { format, class, heading, waiting, next_turn: 0 })
    }

    /// Takes a finished bot, and gives the rows to print now. A person who watches a table sees
    /// each at once, while a program gets them in the order given.
    pub fn enter(&mut self, place: usize, graded: Graded) -> Result<Vec<String>> {
        let (turn, row) = match &self.format {
            Format::Page => (place, report::page(&graded)),
            Format::Table(table) => (self.next_turn, table.row(&graded)),
            Format::Json => (place, record::json(&graded)?.to_string()),
            Format::Csv => (place, record::csv(&graded)?),
        };
        self.class.insert(place, graded);
        self.waiting.insert(turn, row);
        let mut rows = Vec::from_iter(self.heading.take());
        while let Some(row) = self.waiting.remove(&self.next_turn) {
            rows.push(row);
            self.next_turn += 1;
        }
        Ok(rows)
    }

    /// What is left to print: a table's notes, or the rows that still wait after Ctrl-C.
    pub fn close(self, require: Verdict) -> Vec<String> {
        match self.format {
            Format::Table(_) => table::notes(&Vec::from_iter(self.class.into_values()), require),
            _ => self.waiting.into_values().collect(),
        }
    }
}
