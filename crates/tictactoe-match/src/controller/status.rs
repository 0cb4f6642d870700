//! The sentences that every frontend shows. They name no key and no button: a frontend adds those.

use std::fmt;

use tictactoe_core::{Mark, Outcome};

use super::job::Kind;
use super::{Action, Controller, Step};
use crate::advice::Mistake;
use crate::text::point_to;

/// How things stand in the game on show. It prints as its headline: `Ada to move`, `You win!`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// The side that the headline speaks of. `None` for a draw.
    pub mark: Option<Mark>,
    /// The name that the headline starts with, if any. It is apart so that it can be shortened.
    pub name: String,
    /// The rest of the headline.
    pub news: &'static str,
    /// A sentence to go under it: the hint, the mistake on show, or the aim of the game.
    pub remark: String,
    /// What a person most likely wants next, with the words for its button.
    pub offer: Option<(String, Action)>,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.name, self.news)
    }
}

/// A sentence about something that has just happened.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notice {
    /// The sentence.
    pub text: String,
    /// Whether something went wrong, such as a save.
    pub is_warning: bool,
}

impl Controller {
    /// How things stand.
    pub fn status(&self) -> Status {
        let settings = self.current().settings();
        let board = self.shown().board();
        let mover = Some(board.turn());
        let last_mover = Some(board.turn().opponent());

        // The side to speak of, with the news as it follows a name, and as it is said to a person.
        let (mark, after_name, to_you) = match board.outcome() {
            Some(Outcome::Win(winner)) => (Some(winner), " wins!", "You win!"),
            Some(Outcome::Draw) => (None, "It’s a draw", ""),
            None if self.is_persons_turn() => (mover, " to move", "Your turn"),
            None if self.is_in_play() && self.is_friends_turn() => (mover, "’s turn", ""),
            None if self.is_in_play() => (mover, " is thinking…", ""),
            None if self.shown().moves().is_empty() => (mover, " started", "You started"),
            None if self.shown_mistake().is_some() => (last_mover, " slipped", "You slipped"),
            None => (last_mover, " moved", "You moved"),
        };
        let (name, news) = match mark {
            Some(mark) if self.is_you(mark) => ("", to_you),
            Some(mark) => (settings.name(mark), after_name),
            None => ("", after_name),
        };
        Status { mark, name: name.to_owned(), news, remark: self.remark(), offer: self.offer() }
    }

    /// The move with this number, from 1, in the [whole](Controller::whole) game on show:
    /// `X plays b1`, or once it is reviewed, `X plays b1, which throws away the win; a3 keeps it`.
    pub fn describe_move(&self, number: usize) -> Option<String> {
        let square = self.whole().moves().get(number.checked_sub(1)?)?;
        let first = self.whole().board().first();
        let mover = if number.is_multiple_of(2) { first.opponent() } else { first };
        Some(match self.mistake_in(number) {
            Some(mistake) => format!("{mover} plays {square}, which {mistake}"),
            None => format!("{mover} plays {square}"),
        })
    }

    /// What has happened since the last action, once. The next action clears what is not taken.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    pub(super) fn tell(&mut self, news: impl Into<String>) {
        self.notices.push(Notice { text: news.into(), is_warning: false });
    }

    pub(super) fn warn(&mut self, text: String) {
        self.notices.push(Notice { text, is_warning: true });
    }

    fn remark(&self) -> String {
        let rules = self.current().settings().rules;
        let moves = self.shown().moves();
        if self.asked == Some(Kind::Hint) {
            return "Looking for a good move…".to_owned();
        }
        if let Some(hint) = &self.hint {
            return format!("Try {}: {}.", point_to(hint.square, rules), hint.reason);
        }
        if let (Some(square), Some(mistake)) = (moves.last(), self.shown_mistake()) {
            return format!("{square} {mistake}.");
        }
        if self.is_replaying() {
            let game = self.shown_index() + 1;
            let length = self.whole().moves().len();
            return format!("Replay of game {game}: move {} of {length}.", moves.len());
        }
        match self.mistakes() {
            Some(mistakes) => self.blame(mistakes),
            None if moves.is_empty() && self.is_friends_turn() => {
                "Your friend starts this game. Send the link to ask for a move.".to_owned()
            }
            None if self.is_in_play() && self.is_friends_turn() => {
                "Send your friend the link, and open the one that comes back.".to_owned()
            }
            None if self.is_in_play() => format!("Get {} in a row to win.", rules.line()),
            None => "Looking for mistakes…".to_owned(),
        }
    }

    /// Who made how many of the mistakes: `You made 2 mistakes. Computer made one mistake.`
    fn blame(&self, mistakes: &[Option<Mistake>]) -> String {
        let first = self.whole().board().first();
        let mut sentences = Vec::new();
        for (skipped, mark) in [(0, first), (1, first.opponent())] {
            let who = self.subject(mark);
            match mistakes.iter().skip(skipped).step_by(2).flatten().count() {
                0 => {}
                1 => sentences.push(format!("{who} made one mistake.")),
                count => sentences.push(format!("{who} made {count} mistakes.")),
            }
        }
        if sentences.is_empty() { "No mistake was found.".to_owned() } else { sentences.join(" ") }
    }

    /// The side that plays `mark`, to start a sentence with.
    pub(super) fn subject(&self, mark: Mark) -> &str {
        if self.is_you(mark) { "You" } else { self.current().settings().name(mark) }
    }

    /// Whether `mark` is that of the only person here.
    fn is_you(&self, mark: Mark) -> bool {
        let settings = self.current().settings();
        self.mine() == Some(mark) || settings.lone_computer() == Some(mark.opponent())
    }

    fn offer(&self) -> Option<(String, Action)> {
        let board = self.shown().board();
        let moves = self.shown().moves().len();
        if !self.is_replaying() {
            if self.is_friends_turn() {
                return Some(("Send move".to_owned(), Action::Send));
            }
            return board.outcome().map(|_| ("Play again".to_owned(), Action::NewGame));
        }
        if self.mine().is_some() {
            return Some(("Back".to_owned(), Action::Step(Step::Present)));
        }
        let is_persons_move = self.current().settings().is_person(board.turn().opponent());
        match self.shown_mistake() {
            Some(mistake) if is_persons_move => {
                Some((format!("Try {}", mistake.better), Action::Play(mistake.better)))
            }
            _ if board.outcome().is_some() => None,
            _ => Some(("Play on".to_owned(), Action::PlayFrom(moves))),
        }
    }
}
