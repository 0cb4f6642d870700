//! What an audit prints, and when, as its bots finish in any order.

use std::collections::BTreeMap;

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
    /// The rows that wait for an earlier one, by their places in the output.
    waiting: BTreeMap<usize, String>,
    /// How many rows are out.
    printed: usize,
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
        Ok(Gradebook { format, class, heading, waiting, printed: 0 })
    }

    /// Takes a finished bot, and gives the rows to print now. A person who watches a table sees
    /// each at once, while a program gets them in the order given.
    pub fn enter(&mut self, place: usize, graded: Graded) -> Result<Vec<String>> {
        let (place_in_output, row) = match &self.format {
            Format::Page => (place, report::page(&graded)),
            Format::Table(table) => (self.printed, table.row(&graded)),
            Format::Json => (place, record::json(&graded)?.to_string()),
            Format::Csv => (place, record::csv(&graded)?),
        };
        self.class.insert(place, graded);
        self.waiting.insert(place_in_output, row);
        let mut rows = Vec::from_iter(self.heading.take());
        while let Some(row) = self.waiting.remove(&self.printed) {
            rows.push(row);
            self.printed += 1;
        }
        Ok(rows)
    }

    /// What is left to print: a table's notes, or the rows that still wait after Ctrl-C.
    pub fn close(self, args: &Args) -> Vec<String> {
        match self.format {
            Format::Table(_) => table::notes(&Vec::from_iter(self.class.into_values()), args),
            _ => self.waiting.into_values().collect(),
        }
    }
}
