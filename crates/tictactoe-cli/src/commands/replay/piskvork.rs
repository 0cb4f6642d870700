//! A tournament's game, which may have been played by other rules than ours.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;
use tictactoe_bots::lines::MAX_BYTES;
use tictactoe_core::{Board, Game, ParseMovesError, SquareSet};

use crate::Result;

pub struct Record {
    /// As far as it is legal.
    pub game: Game,
    /// Why the file's next move is not.
    fault: Option<ParseMovesError>,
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
    match Game::parse_piskvork_leniently(&String::from_utf8_lossy(&bytes)) {
        Err(ParseMovesError::NotPiskvork) if !is_psq => Ok(None),
        _ if bytes.len() > MAX_BYTES => {
            Err(format!("a Piskvork game may take up to {} KiB", MAX_BYTES / 1024).into())
        }
        Ok((game, fault)) => Ok(Some(Record { game, fault })),
        Err(error) => Err(error.into()),
    }
}

impl Record {
    /// What to say after the result, if the tournament may have judged otherwise.
    pub fn note(&self) -> Option<String> {
        let board = self.game.board();
        let mut sentences = Vec::new();
        if is_won_only_by_six_or_more(board) {
            sentences.push(
                "That line is longer than five, and wins only by these rules. In exact five play \
                 goes on, and in renju X loses by it."
                    .to_owned(),
            );
        }
        match &self.fault {
            Some(_) if board.outcome().is_some() => {
                sentences.push("The file goes on, but here the game is over.".to_owned());
            }
            Some(fault) => sentences.push(format!(
                "The file ends with an illegal move, by which {} forfeits: {fault}.",
                board.turn()
            )),
            None => {}
        }
        (!sentences.is_empty()).then(|| sentences.join("\n"))
    }
}

/// Six in a row are two lines of five that have four squares in common.
fn is_won_only_by_six_or_more(board: &Board) -> bool {
    let lines: Vec<SquareSet> = board.winning_lines().collect();
    let goes_on = |&line: &SquareSet| lines.iter().any(|&other| (line & other).len() == 4);
    board.rules().line() == 5 && !lines.is_empty() && lines.iter().all(goes_on)
}
