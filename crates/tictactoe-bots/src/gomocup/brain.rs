//! One of our levels as an engine, for someone else's manager.

use tictactoe_core::{Game, Mark, Rules, Square, SquareSet};
use tictactoe_match::Level;
use tictactoe_match::text::printable;

use super::limits::Limits;
use super::{LINE, Stones, coordinates, keyword, numbers, square_among};

const ABOUT: &str = concat!("name=\"tictactoe\", version=\"", env!("CARGO_PKG_VERSION"), "\"");

/// An engine for five or more in a row. The protocol's own word for one is a brain.
#[derive(Debug)]
pub struct Brain {
    level: Level,
    limits: Limits,
    /// Whether the manager has asked for other rules, such as renju.
    has_other_rule: bool,
    /// `None` until a board has been started.
    rules: Option<Rules>,
    stones: Stones,
    /// Between `BOARD` and `DONE`: whether the stones so far were good.
    listing: Option<Result<(), String>>,
}

/// Whether a manager's line is the last.
pub fn is_end(line: &str) -> bool {
    keyword(line).0 == "END"
}

impl Brain {
    /// It waits for `START`.
    pub fn new(level: Level) -> Brain {
        let (limits, stones) = Default::default();
        Brain { level, limits, has_other_rule: false, rules: None, stones, listing: None }
    }

    /// Takes a line from the manager, and gives the reply if that line gets one.
    pub fn obey(&mut self, line: &str) -> Option<String> {
        let (word, rest) = keyword(line);
        let reply = match (word.as_str(), self.listing.take()) {
            ("DONE", Some(listed)) => listed.and_then(|()| self.play()),
            (_, Some(listed)) => {
                self.listing = Some(listed.and_then(|()| self.list(line)));
                return None;
            }
            ("", _) => return None,
            ("INFO", _) => {
                let (key, value) = keyword(rest);
                self.has_other_rule =
                    if key == "RULE" { value != "0" } else { self.has_other_rule };
                self.limits.set(&key, value);
                return None;
            }
            ("BOARD", _) => {
                (self.stones, self.listing) = (Stones::default(), Some(Ok(())));
                return None;
            }
            ("START", _) => self.start(numbers(rest).and_then(|[side]| sized([side, side]))),
            ("RECTSTART", _) => self.start(numbers(rest).and_then(sized)),
            ("RESTART", _) => self.rules().and_then(|rules| self.start(Some(rules))),
            ("BEGIN", _) => self.play(),
            ("TURN", _) => self.turn(rest),
            ("TAKEBACK", _) => self.take_back(rest),
            ("ABOUT", _) => Ok(ABOUT.into()),
            _ => return Some(format!("UNKNOWN {}", printable(&format!("{word:.40}")))),
        };
        Some(reply.unwrap_or_else(|cause| format!("ERROR {}", printable(&cause))))
    }

    fn start(&mut self, rules: Option<Rules>) -> Result<String, String> {
        (self.rules, self.stones) = (rules, Stones::default());
        self.limits.new_game();
        rules
            .map(|_| "OK".into())
            .ok_or_else(|| "it needs room for five, on a board of up to 20x20".into())
    }

    fn rules(&self) -> Result<Rules, String> {
        self.rules.ok_or_else(|| "START has to come first".into())
    }

    /// The empty square with these coordinates, which were read from `text`.
    fn empty_square(&self, place: Option<[i64; 2]>, text: &str) -> Result<Square, String> {
        let empty = self.rules()?.squares() - self.stones.own - self.stones.theirs;
        let square = place.and_then(|place| square_among(empty, place));
        square.ok_or_else(|| format!("{text:.40} is no empty square"))
    }

    fn list(&mut self, line: &str) -> Result<(), String> {
        match numbers(line) {
            Some([x, y, 1]) => _ = self.stones.own.insert(self.empty_square(Some([x, y]), line)?),
            Some([x, y, 2]) => {
                _ = self.stones.theirs.insert(self.empty_square(Some([x, y]), line)?)
            }
            _ if line.trim().is_empty() => {}
            _ => return Err(format!("{line:.40} is no stone, such as 7,8,1 or 7,8,2")),
        }
        Ok(())
    }

    fn turn(&mut self, text: &str) -> Result<String, String> {
        self.stones.theirs.insert(self.empty_square(numbers(text), text)?);
        self.play()
    }

    fn take_back(&mut self, text: &str) -> Result<String, String> {
        let Stones { own, theirs } = self.stones;
        let square = numbers(text).and_then(|place| square_among(own | theirs, place));
        let square = SquareSet::from(square.ok_or_else(|| format!("{text:.40} holds no stone"))?);
        self.stones = Stones { own: own - square, theirs: theirs - square };
        Ok("OK".into())
    }

    fn play(&mut self) -> Result<String, String> {
        if self.has_other_rule {
            return Err(
                "it plays only rule 0, five or more in a row: not exact five or renju".into()
            );
        }
        let moves = self.stones.in_turns().ok_or("by the counts of stones, it is not its turn")?;
        let game = Game::from_moves(self.rules()?, Mark::X, moves).or(Err("the game is over"))?;
        let square = self.limits.choose(self.level, game.board())?;
        self.stones.own.insert(square);
        Ok(coordinates(square))
    }
}

fn sized([width, height]: [i64; 2]) -> Option<Rules> {
    Rules::new(width.try_into().ok()?, height.try_into().ok()?, LINE).ok()
}
