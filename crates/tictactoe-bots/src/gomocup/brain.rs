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
    /// Whether it is between `BOARD` and `DONE`, where each line is a stone.
    is_listing: bool,
    /// Why a line of that list was refused. Only `DONE` gets a reply, so this waits until then.
    bad_stone: Option<String>,
}

/// Whether a manager's line is the last.
pub fn is_end(line: &str) -> bool {
    keyword(line).0 == "END"
}

impl Brain {
    /// It waits for `START`.
    pub fn new(level: Level) -> Brain {
        Brain {
            level,
            limits: Limits::default(),
            has_other_rule: false,
            rules: None,
            stones: Stones::default(),
            is_listing: false,
            bad_stone: None,
        }
    }

    /// Takes a line from the manager, and gives the reply if that line gets one.
    pub fn obey(&mut self, line: &str) -> Option<String> {
        let (word, rest) = keyword(line);
        match word.as_str() {
            "" => {}
            "INFO" => self.set(rest),
            "BOARD" => self.begin_list(),
            _ if self.is_listing && word != "DONE" => {
                if let Err(cause) = self.add_stone(line) {
                    self.bad_stone.get_or_insert(cause);
                }
            }
            _ => return Some(self.reply(&word, rest)),
        }
        None
    }

    fn reply(&mut self, word: &str, rest: &str) -> String {
        let reply = match word {
            "START" => self.start(numbers(rest).and_then(|[side]| sized([side, side]))),
            "RECTSTART" => self.start(numbers(rest).and_then(sized)),
            "RESTART" => self.rules().and_then(|rules| self.start(Some(rules))),
            "BEGIN" => self.play(),
            "TURN" => self.turn(rest),
            "DONE" if self.is_listing => self.end_list(),
            "TAKEBACK" => self.take_back(rest),
            "ABOUT" => Ok(ABOUT.into()),
            _ => return printable(&format!("UNKNOWN {word:.40}")),
        };
        reply.unwrap_or_else(|cause| printable(&format!("ERROR {cause}")))
    }

    fn set(&mut self, setting: &str) {
        let (key, value) = keyword(setting);
        match key.as_str() {
            "RULE" => self.has_other_rule = value != "0",
            _ => self.limits.set(&key, value),
        }
    }

    fn start(&mut self, rules: Option<Rules>) -> Result<String, String> {
        self.rules = rules;
        self.stones = Stones::default();
        self.limits.new_game();
        match rules {
            Some(_) => Ok("OK".into()),
            None => Err("it needs room for five, on a board of up to 20x20".into()),
        }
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

    fn begin_list(&mut self) {
        self.stones = Stones::default();
        self.is_listing = true;
        self.bad_stone = None;
    }

    fn add_stone(&mut self, line: &str) -> Result<(), String> {
        let Some([column, row, owner @ (1 | 2)]) = numbers(line) else {
            return Err(format!("{line:.40} is no stone, such as 7,8,1 or 7,8,2"));
        };
        let square = self.empty_square(Some([column, row]), line)?;
        let stones = if owner == 1 { &mut self.stones.own } else { &mut self.stones.theirs };
        stones.insert(square);
        Ok(())
    }

    fn end_list(&mut self) -> Result<String, String> {
        self.is_listing = false;
        match self.bad_stone.take() {
            Some(cause) => Err(cause),
            None => self.play(),
        }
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
