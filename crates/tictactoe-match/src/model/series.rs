use tictactoe_core::{Board, Game, Mark, Outcome, PlayError, Square, Tally};

use super::player::{Level, Player};
use super::settings::{First, Name, Settings};

/// A series of games between two players. Every game but the present one is finished.
///
/// It prints and parses as its saved file.
///
/// ```
/// use tictactoe_match::{Match, Settings};
///
/// let new = Match::new(Settings::default());
/// assert!(new.to_string().starts_with("format = 1"));
/// assert_eq!(new.to_string().parse(), Ok(new));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Match {
    settings: Settings,
    earlier: Vec<Finished>,
    game: Game,
}

/// A game without its board, which would take a kilobyte.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Finished {
    first: Mark,
    moves: Box<[Square]>,
    outcome: Outcome,
}

/// No person has moved in the present game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("there is nothing to undo; no person has moved in this game")]
#[non_exhaustive]
pub struct NothingToUndo;

impl Match {
    /// A match at the start of its first game.
    pub fn new(settings: Settings) -> Match {
        let game = Game::new(settings.rules, Mark::X);
        let mut new = Match { settings, earlier: Vec::new(), game };
        for mark in [Mark::X, Mark::O] {
            new.rename(mark, new.settings.seat(mark).name.clone());
        }
        new.new_game(None);
        new
    }

    /// The players and the board.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The present game, which may be over.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The present position.
    pub fn board(&self) -> &Board {
        self.game.board()
    }

    /// How many games there are, with the present one.
    pub fn game_count(&self) -> usize {
        self.earlier.len() + 1
    }

    /// The game at `index`, from 0.
    pub fn game_at(&self, index: usize) -> Option<Game> {
        let Some(finished) = self.earlier.get(index) else {
            return (index == self.earlier.len()).then(|| self.game.clone());
        };
        Game::from_moves(self.settings.rules, finished.first, finished.moves.iter().copied()).ok()
    }

    /// Every game, from the first to the present one.
    pub fn games(&self) -> impl Iterator<Item = Game> {
        (0..).map_while(|index| self.game_at(index))
    }

    /// The results of the finished games.
    pub fn score(&self) -> Tally {
        self.earlier.iter().map(|game| game.outcome).chain(self.board().outcome()).collect()
    }

    /// The level that is to move. `None` on a person's turn and after the end.
    pub fn computer_to_move(&self) -> Option<Level> {
        match self.settings.seat(self.board().turn()).player {
            Player::Computer(level) if self.board().outcome().is_none() => Some(level),
            _ => None,
        }
    }

    /// Whether a person has moved in the present game.
    pub fn can_undo(&self) -> bool {
        self.last_human_move().is_some()
    }

    /// Whether there is anything to lose: a finished game, or a move of a person. Between two
    /// computers, any move counts.
    #[doc(hidden)]
    pub fn has_begun(&self) -> bool {
        let is_watched = ![self.settings.x.player, self.settings.o.player].contains(&Player::Human);
        self.score().games() > 0 || self.can_undo() || (is_watched && !self.game.moves().is_empty())
    }

    /// Whether it has begun, and its present game is not over.
    #[doc(hidden)]
    pub fn is_unfinished(&self) -> bool {
        self.has_begun() && self.board().outcome().is_none()
    }

    fn last_human_move(&self) -> Option<usize> {
        let movers = [self.board().first(), self.board().first().opponent()];
        let is_human =
            |&index: &usize| self.settings.seat(movers[index % 2]).player == Player::Human;
        (0..self.game.moves().len()).rfind(is_human)
    }

    pub(crate) fn play(&mut self, square: Square) -> Result<(), PlayError> {
        self.game.play(square)
    }

    pub(crate) fn undo(&mut self) -> Result<(), NothingToUndo> {
        let keep = self.last_human_move().ok_or(NothingToUndo)?;
        while self.game.moves().len() > keep {
            self.game.undo();
        }
        Ok(())
    }

    pub(crate) fn new_game(&mut self, first: Option<Mark>) {
        let last = self.board().first();
        let first = first.unwrap_or(match self.settings.first {
            First::Always(mark) => mark,
            First::Alternate if self.board().outcome().is_some() => last.opponent(),
            First::Alternate => last,
        });
        self.go_on_with(Game::new(self.settings.rules, first));
    }

    /// Makes `game` the present one. The one before is kept only if it is finished.
    pub(crate) fn go_on_with(&mut self, game: Game) {
        let before = std::mem::replace(&mut self.game, game);
        if let Some(outcome) = before.board().outcome() {
            let (first, moves) = (before.board().first(), before.moves().into());
            self.earlier.push(Finished { first, moves, outcome });
        }
    }

    /// Puts `game` in the place of the present one.
    pub(crate) fn restore(&mut self, game: Game) {
        self.game = game;
    }

    pub(crate) fn rename(&mut self, mark: Mark, name: Option<Name>) {
        // A file spells out default names, and they should come back as defaults.
        let default = self.settings.default_name(mark);
        self.settings.seat_mut(mark).name = name.filter(|name| name.as_ref() != default);
    }
}
