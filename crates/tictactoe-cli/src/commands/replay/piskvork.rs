//! A tournament's game, which may have been played by other rules than ours.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;
use tictactoe_bots::lines::MAX_BYTES;
use tictactoe_core::{Board, Game, ParseMovesError, SquareSet};

use crate::Result;

/// Rules that a file's last line may name, as in `2,Renju`, and that are not ours.
#[derive(Debug, Clone, Copy, PartialEq)]
enum OtherRules {
    /// Six in a row do not win.
    Standard,
    /// Six in a row lose for X.
    Renju,
    /// Five do not win if both their ends are blocked.
    Caro,
}

pub struct Record {
    /// As far as it is legal.
    pub game: Game,
    /// Why the file's next move is not.
    fault: Option<ParseMovesError>,
    other_rules: Option<OtherRules>,
}

/// The game in a file that has Piskvork's extension or its header. `None` for any other.
pub fn open(path: &Path) -> Result<Option<Record>> {
    let is_psq = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("psq"));
    // A pipe can be read only once, and may hold a saved match.
    if !is_psq && !path.is_file() {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    DecodeReaderBytes::new(File::open(path)?).take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    // The players' names are often in a Windows code page, and are of no use here.
    let text = String::from_utf8_lossy(&bytes);
    match Game::parse_piskvork_leniently(&text) {
        Err(ParseMovesError::NotPiskvork) if !is_psq => Ok(None),
        _ if bytes.len() > MAX_BYTES => {
            Err(format!("a Piskvork game may take up to {} KiB", MAX_BYTES / 1024).into())
        }
        Ok((game, fault)) => Ok(Some(Record { game, fault, other_rules: other_rules(&text) })),
        Err(error) => Err(error.into()),
    }
}

fn other_rules(text: &str) -> Option<OtherRules> {
    let last_line = text.trim_end().rsplit(['\n', '\r']).next()?;
    let (_winner, name) = last_line.split_once(',')?;
    // The size may follow, as in `Standard15`.
    match name.trim().trim_end_matches(char::is_numeric).to_lowercase().as_str() {
        "standard" => Some(OtherRules::Standard),
        "renju" => Some(OtherRules::Renju),
        "caro" => Some(OtherRules::Caro),
        _ => None,
    }
}

impl Record {
    pub fn has_our_rules(&self) -> bool {
        self.other_rules.is_none()
    }

    /// How it ended, as far as our rules can tell.
    pub fn result(&self) -> String {
        let board = self.game.board();
        let is_long = is_won_only_by_six_or_more(board);
        let has_line = board.winning_lines().next().is_some();
        let is_in_doubt =
            is_long || self.fault.is_some() || self.other_rules == Some(OtherRules::Caro);

        let mut sentences = match self.other_rules {
            Some(rules) if has_line && is_in_doubt => vec![format!(
                "No winner is given at move {}: the file names the {rules:?} rules, which are not \
                 the ones played here.",
                self.game.moves().len()
            )],
            _ => vec![super::result(&self.game)],
        };
        if is_long && self.has_our_rules() {
            sentences.push(
                "That line is longer than five, and wins only by these rules. In exact five play \
                 goes on, and in renju X loses by it."
                    .to_owned(),
            );
        }
        match &self.fault {
            Some(_) if board.outcome().is_some() => {
                sentences.push(
                    "The file goes on, but by the rules played here the game is over.".to_owned(),
                );
            }
            Some(fault) => sentences.push(format!(
                "The file ends with an illegal move, by which {} forfeits: {fault}.",
                board.turn()
            )),
            None => {}
        }
        sentences.join("\n")
    }
}

/// Six in a row are two lines of five that have four squares in common.
fn is_won_only_by_six_or_more(board: &Board) -> bool {
    let lines: Vec<SquareSet> = board.winning_lines().collect();
    let goes_on = |&line: &SquareSet| lines.iter().any(|&other| (line & other).len() == 4);
    board.rules().line() == 5 && !lines.is_empty() && lines.iter().all(goes_on)
}
