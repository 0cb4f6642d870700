//! A match as TOML. `docs/saving.md` describes the keys.

mod limits;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tictactoe_core::{Game, Mark, ParseMovesError, RulesError};
use toml::Value;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::id::{Checksum, MatchId};
use super::parse_error::ParseError;
use super::series::Match;
use super::settings::{First, Name, Seat, Settings, Size};
use crate::text::printable;

/// The format that is written. Those before it are read too.
const FORMAT: i64 = 2;

/// Why text is not a saved match.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormatError {
    /// It is some other kind of text altogether.
    #[error("it is not a saved match, which is a .toml file that this game has written")]
    OtherKind,
    /// It is not valid TOML, or a key is missing, unknown or of the wrong type.
    #[error("not a saved match in TOML: line {line}: {message}")]
    #[non_exhaustive]
    Toml {
        /// The line, from 1.
        line: usize,
        /// What is wrong there.
        message: String,
    },
    /// It is in this format, which is not one that this release knows.
    #[error("it is in format {0}, and the newest that this release reads is format {FORMAT}")]
    Version(i64),
    /// An id, player, name, size or first mover cannot be read.
    #[error(transparent)]
    Value(#[from] ParseError),
    /// The line does not fit the board.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// A game holds a move that cannot be read or played.
    #[error("game {game}, {reason}")]
    #[non_exhaustive]
    Moves {
        /// Which game, from 1.
        game: usize,
        /// Which move, and why.
        reason: ParseMovesError,
    },
}

// Unknown keys are refused, because the next save would drop them: a misspelt `[[game]]` would
// take its moves with it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedMatch {
    format: i64,
    id: Option<String>,
    size: Value,
    line: Option<usize>,
    first: Option<String>,
    mine: Option<Mark>,
    position: Option<bool>,
    replaced: Option<String>,
    #[serde(alias = "X")]
    x: SavedSeat,
    #[serde(alias = "O")]
    o: SavedSeat,
    #[serde(default, skip_serializing)]
    games: Vec<SavedGame>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSeat {
    #[serde(default)]
    name: String,
    player: Value,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGame {
    first: String,
    moves: Value,
}

/// The text of the saved file.
impl fmt::Display for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write_heading(self).map_err(|_| fmt::Error)?)?;
        // This runs after every move, and games need no escapes, so they bypass the TOML writer.
        for (first, moves) in self.move_lists() {
            write!(f, "\n[[games]]\nfirst = \"{first}\"\nmoves = \"")?;
            for (index, square) in moves.iter().enumerate() {
                write!(f, "{}{square}", if index == 0 { "" } else { " " })?;
            }
            f.write_str("\"\n")?;
        }
        Ok(())
    }
}

/// Reads the text of a saved file.
impl FromStr for Match {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Match, FormatError> {
        read(text)
    }
}

/// The comments in a saved file, each on a line. A [`Match`] has no place for them.
pub(crate) fn comments(text: &str) -> String {
    let mut lines = String::new();
    for token in Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment) {
        lines += &text[token.span().start()..token.span().end()];
        lines += "\n";
    }
    lines
}

fn write_heading(current: &Match) -> Result<String, toml::ser::Error> {
    let settings = current.settings();
    let seat = |mark| SavedSeat {
        name: settings.name(mark).to_owned(),
        player: settings.seat(mark).player.to_string().into(),
    };
    let is_implied = settings.first == First::Always(current.board().first());
    let replaced = Vec::from_iter(current.replaced.iter().map(Checksum::to_string));
    toml::to_string(&SavedMatch {
        format: FORMAT,
        id: Some(current.id.to_string()),
        size: Size::of(settings.rules).to_string().into(),
        line: Some(settings.rules.line()),
        first: (!is_implied).then(|| settings.first.to_string()),
        mine: settings.mine,
        position: current.is_position.then_some(true),
        replaced: (!replaced.is_empty()).then(|| replaced.join(" ")),
        x: seat(Mark::X),
        o: seat(Mark::O),
        games: Vec::new(),
    })
}

fn read(text: &str) -> Result<Match, FormatError> {
    let saved = parse(text)?;
    let rules = words(&saved.size).parse::<Size>()?.rules(saved.line)?;
    let first = match (&saved.first, saved.games.last()) {
        (Some(first), _) => first.parse()?,
        (None, Some(last)) => First::Always(last.first(saved.games.len())?),
        (None, None) => First::Always(Mark::X),
    };
    let (x, o) = (saved.x.read("x")?, saved.o.read("o")?);
    let mut current = Match::new(Settings { rules, first, x, o, mine: saved.mine });

    for (number, game) in (1..).zip(&saved.games) {
        let game = Game::parse(rules, game.first(number)?, &words(&game.moves))
            .map_err(|reason| FormatError::Moves { game: number, reason })?;
        if number == 1 { current.restore(game) } else { current.push(game) }
    }
    current.id = match &saved.id {
        Some(id) => id.parse()?,
        None => id_from_content(&current),
    };
    current.is_position = saved.position.unwrap_or(false);
    for checksum in saved.replaced.unwrap_or_default().split_whitespace() {
        current.replaced.push(checksum.parse()?);
    }
    Ok(current)
}

/// Format 1 has no id. This one is the same for every copy and spelling of a match, and has to stay
/// so in every release.
fn id_from_content(current: &Match) -> MatchId {
    let Settings { rules, first, x, o, .. } = current.settings();
    let (size, line) = (Size::of(*rules), rules.line());
    let mut checksum = current.checksum().with(&format!("\n{size} {line} {first}"));
    for seat in [x, o] {
        let name = seat.name.as_ref().map_or("", Name::as_ref);
        checksum = checksum.with(&format!("\n{} {name}", seat.player));
    }
    checksum.into()
}

fn parse(text: &str) -> Result<SavedMatch, FormatError> {
    #[derive(Deserialize)]
    struct Header {
        format: i64,
    }
    limits::check(text).map_err(|(offset, message)| not_toml(text, offset, message))?;
    let is_known = |format| (1..=FORMAT).contains(&format);
    match toml::from_str::<SavedMatch>(text) {
        Ok(saved) if is_known(saved.format) => Ok(saved),
        Ok(saved) => Err(FormatError::Version(saved.format)),
        // Another format may have other keys, and then its number is the real cause.
        Err(error) => Err(match toml::from_str(text) {
            Ok(Header { format }) if !is_known(format) => FormatError::Version(format),
            _ => not_toml(text, error.span().map_or(0, |span| span.start), error.message()),
        }),
    }
}

/// Whether a line sets a key that every match has. Without one, a line number would help nobody.
fn resembles_match(text: &str) -> bool {
    let mut keys = text.lines().filter_map(|line| Some(line.split_once('=')?.0.trim()));
    keys.any(|key| ["format", "size", "player", "games"].contains(&key))
}

fn not_toml(text: &str, offset: usize, message: &str) -> FormatError {
    if !resembles_match(text) {
        return FormatError::OtherKind;
    }
    let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    FormatError::Toml { line, message: printable(message) }
}

/// A value as text, so that `size = 4` and `moves = [5, 1]` do what they look like.
fn words(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) if !items.iter().any(Value::is_array) => {
            items.iter().map(words).collect::<Vec<_>>().join(" ")
        }
        other => other.to_string(),
    }
}

impl SavedSeat {
    fn read(&self, table: &str) -> Result<Seat, ParseError> {
        let here = |error| ParseError(format!("[{table}]: {error}"));
        let name = (!self.name.trim().is_empty()).then(|| self.name.parse()).transpose();
        Ok(Seat::new(words(&self.player).parse().map_err(here)?, name.map_err(here)?))
    }
}

impl SavedGame {
    fn first(&self, number: usize) -> Result<Mark, ParseError> {
        self.first.parse().map_err(|error| ParseError(format!("game {number}: {error}")))
    }
}
