//! One bot's result for another program: a JSON object, or a row of a spreadsheet.

use csv::{QuoteStyle, WriterBuilder};
use serde_json::{Value, json};
use tictactoe_match::text::printable;

use super::Graded;

/// All but `reason` are fields of the JSON object.
const COLUMNS: &str = "bot verdict only_slow positions illegal no_answer timeouts missed_wins \
    missed_blocks mistakes loses_as_x loses_as_o stopped_early reason";

pub fn json(graded: &Graded) -> Value {
    let mut object = json!(graded.audit);
    object["bot"] = json!(graded.name.typed);
    object["assumes_same_play"] = json!(graded.gave_single_squares);
    object
}

pub fn csv_heading() -> String {
    csv_line(COLUMNS.split(' ').map(String::from))
}

pub fn csv(graded: &Graded) -> String {
    let mut object = json(graded);
    let reason = graded.failure().map(|(_, cause)| cause.to_string().replace('\n', " "));
    object["reason"] = json!(reason);
    csv_line(COLUMNS.split(' ').map(|column| match &object[column] {
        Value::Null => String::new(),
        Value::String(text) => as_text(text),
        other => other.to_string(),
    }))
}

/// A spreadsheet runs a cell that starts like a formula, even in quotes, but not after a `'`.
fn as_text(text: &str) -> String {
    let text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

fn csv_line(cells: impl Iterator<Item = String>) -> String {
    // All but numbers are quoted, since a spreadsheet may also split a bare cell at a semicolon.
    let mut writer = WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(vec![]);
    // A write to memory cannot fail.
    _ = writer.write_record(cells);
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).trim_end().to_owned()
}
