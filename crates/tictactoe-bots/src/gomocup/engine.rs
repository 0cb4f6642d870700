//! Someone else's engine as a bot, with us as its manager.

use std::str::FromStr;
use std::thread;
use std::time::{Duration, Instant};

use tictactoe_core::{Board, Bot, BotError, Rules, SquareSet};
use tictactoe_match::text::printable;

use super::{Stones, coordinates, keyword, numbers, square_among};
use crate::program::{Launch, Process};

/// Some engines print a move before they are ready for more, and drop what comes meanwhile.
const PAUSE: Duration = Duration::from_millis(20);

/// A setting for engines. It parses from `KEY=VALUE`.
#[derive(Debug, Clone)]
pub struct Setting {
    key: String,
    value: String,
}

impl FromStr for Setting {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Setting, &'static str> {
        let (key, value) = text.split_once('=').unwrap_or_default();
        if key.is_empty() || value.is_empty() || key.contains(' ') || printable(text) != text {
            return Err("give a key and a value, such as max_node=300000");
        }
        if key.eq_ignore_ascii_case("rule") && value != "0" {
            return Err("games are judged only by rule 0, in which five or more in a row win");
        }
        Ok(Setting { key: key.into(), value: value.into() })
    }
}

/// Each game gets a new process, which needs none of the protocol's optional commands.
pub struct Engine {
    launch: Launch,
    timeout: Duration,
    settings: Vec<Setting>,
    /// `None` after a failure, until the next question starts it again.
    process: Option<Process>,
    /// The position that the process holds.
    known: Stones,
    ready_at: Instant,
}

impl Engine {
    /// An engine is told to take half of its timeout, so this is twice its time for a turn.
    pub fn default_timeout(settings: &[Setting]) -> Duration {
        let turn =
            settings.iter().rfind(|setting| setting.key.eq_ignore_ascii_case("timeout_turn"));
        let milliseconds = turn.and_then(|turn| turn.value.parse().ok()).unwrap_or(0);
        2 * Duration::from_millis(milliseconds).max(Duration::from_secs(5))
    }

    pub fn start(
        launch: &Launch,
        timeout: Duration,
        settings: &[Setting],
        rules: Rules,
    ) -> Result<Engine, BotError> {
        let mut engine = Engine {
            launch: launch.clone(),
            timeout,
            settings: settings.to_vec(),
            process: None,
            known: Stones::default(),
            ready_at: Instant::now(),
        };
        engine.new_game(rules).map(|()| engine)
    }

    fn new_game(&mut self, rules: Rules) -> Result<(), BotError> {
        self.end();
        self.process = Some(Process::start(&self.launch).map_err(BotError::NoAnswer)?);
        self.known = Stones::default();
        let (width, height) = (rules.width(), rules.height());
        let start = if width == height {
            format!("START {width}")
        } else {
            format!("RECTSTART {width},{height}")
        };
        self.ask(&start, |word, _| (word == "OK").then_some(()))?;

        // Many engines hold a time in 32 bits.
        let turn = (self.timeout / 2).as_millis().min(i32::MAX as u128);
        let mut lines = format!("INFO rule 0\nINFO timeout_match 0\nINFO timeout_turn {turn}");
        for Setting { key, value } in &self.settings {
            lines += &format!("\nINFO {key} {value}");
        }
        self.send(&lines);
        Ok(())
    }

    /// The command that takes it from what it knows to `stones` by one move or none, if any does.
    fn going_on(&self, stones: Stones) -> Option<String> {
        if stones == Stones::default() && stones == self.known {
            return Some("BEGIN".into());
        }
        let reply = (stones.theirs - self.known.theirs).iter().next()?;
        let expected = Stones { theirs: self.known.theirs | reply.into(), ..self.known };
        (stones == expected).then(|| format!("TURN {}", coordinates(reply)))
    }

    fn send(&self, lines: &str) {
        if let Some(process) = &self.process {
            process.send(lines.replace('\n', "\r\n") + "\r\n");
        }
    }

    /// Sends a command, and gives the first reply that `read` takes from a line and its keyword.
    fn ask<T>(&mut self, command: &str, read: fn(&str, &str) -> Option<T>) -> Result<T, BotError> {
        thread::sleep(self.ready_at.saturating_duration_since(Instant::now()));
        self.send(command);
        let mut process = self.process.take().ok_or(BotError::NoAnswer("it has ended".into()))?;
        let (asked_at, name) = (Instant::now(), command.lines().next().unwrap_or_default());
        let mut chatter = String::new();
        let failure = loop {
            let line = match process.receive(asked_at, self.timeout) {
                Ok(line) => line,
                Err(failure) => break failure,
            };
            let (word, rest) = keyword(&line);
            if let Some(reply) = read(&word, &line) {
                self.process = Some(process);
                self.ready_at = Instant::now() + PAUSE;
                return Ok(reply);
            }
            let quoted = printable(&format!("{:.100}", line.trim()));
            let refusal = BotError::NoAnswer(format!("it refused {name}: {quoted}"));
            match word.as_str() {
                "" | "MESSAGE" | "DEBUG" => {}
                "SUGGEST" => process.send(format!("PLAY {rest}\r\n")),
                "ERROR" => return Err(refusal),
                // Elsewhere it may be about a setting, and the move may still come.
                "UNKNOWN" if name.contains("START") => return Err(refusal),
                _ => chatter = format!("; it last said {quoted}"),
            }
        };
        let failure = match failure {
            BotError::TimedOut(cause) => BotError::TimedOut(format!("{cause} on {name}{chatter}")),
            other => other,
        };
        Err(process.post_mortem(failure, 1))
    }

    fn end(&mut self) {
        self.send("END");
        self.process = None;
    }
}

impl Bot for Engine {
    fn answer(&mut self, board: &Board) -> Result<SquareSet, BotError> {
        let turn = board.turn();
        let stones =
            Stones { own: board.squares_of(turn), theirs: board.squares_of(turn.opponent()) };
        let is_fresh = self.known == Stones::default();
        if self.process.is_none() || !(is_fresh || self.going_on(stones).is_some()) {
            self.new_game(board.rules())?;
        }
        let command = self.going_on(stones).unwrap_or_else(|| listing(stones));
        let [column, row] = self.ask(&command, |_, line| numbers(line))?;
        let Some(square) = square_among(board.legal_moves(), [column, row]) else {
            self.end();
            return Err(BotError::Illegal(format!(
                "it played {column},{row}, which is no empty square"
            )));
        };
        self.known = Stones { own: stones.own | square.into(), ..stones };
        Ok(square.into())
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.end();
    }
}

/// Any order is allowed, but some engines take the stones for moves.
fn listing(stones: Stones) -> String {
    let mut lines = "BOARD\n".to_owned();
    for square in stones.in_turns().unwrap_or_default() {
        let owner = if stones.own.contains(square) { 1 } else { 2 };
        lines += &format!("{},{owner}\n", coordinates(square));
    }
    lines + "DONE"
}
