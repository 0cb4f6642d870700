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
    object["assumes_same_play"] = json!(graded.assumes_same_play);
    object
}

/// Without a byte order mark, Excel would not read the names as UTF-8.
pub fn csv_heading() -> String {
    format!("\u{feff}{}", COLUMNS.replace(' ', ","))
}

pub fn csv(graded: &Graded) -> String {
    let mut object = json(graded);
    let reason = graded.failure().map(|(_, cause)| cause.to_string().replace('\n', " "));
    object["reason"] = json!(reason);
    // As in the report, a miss counts only for a bot that makes mistakes.
    if graded.audit.mistakes == 0 {
        object["missed_wins"] = json!(0);
        object["missed_blocks"] = json!(0);
    }
    csv_line(COLUMNS.split(' ').map(|column| match &object[column] {
        Value::Null => String::new(),
        Value::String(text) => as_text(text),
        other => other.to_string(),
    }))
}

/// A spreadsheet runs a cell that starts like a formula, even in quotes, but not after a `'`. One
/// that splits at semicolons starts a cell at each, in quotes too. It also turns `007` into 7.
fn as_text(text: &str) -> String {
    let guard = |part: &str| {
        let start = part.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
        if start.starts_with(['=', '+', '-', '@']) { format!("'{part}") } else { part.to_owned() }
    };
    let text = Vec::from_iter(printable(text).split(';').map(guard)).join(";");
    let is_like_a_number = text.parse::<f64>().is_ok()
        || text.chars().all(|c| c.is_ascii_digit() || " ./:-,%".contains(c));
    if is_like_a_number { format!("'{text}") } else { text }
}

fn csv_line(cells: impl Iterator<Item = String>) -> String {
    // All but numbers are quoted, since a spreadsheet may also split a bare cell at a semicolon.
    let mut writer = WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(vec![]);
    // A write to memory cannot fail.
    _ = writer.write_record(cells);
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).trim_end().to_owned()
}
