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

/// A game without its board, which above 3×3 would take a kilobyte.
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
        new.game = new.next_game(None);
        new
    }

    /// A match whose first game has these moves.
    ///
    /// # Errors
    ///
    /// At the first move that is against the rules.
    pub fn from_moves(settings: Settings, moves: &[Square]) -> Result<Match, PlayError> {
        let mut new = Match::new(settings);
        for &square in moves {
            new.play(square)?;
        }
        Ok(new)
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

    /// A line that tells it from others in a list, by its names, score and board:
    /// `Ada 2, Computer (hard) 0, draws 1, on 3x3, 3 in a row`.
    pub(crate) fn summary(&self) -> String {
        let [x, o] = [Mark::X, Mark::O].map(|mark| self.settings.describe(mark));
        let Tally { x_wins, o_wins, draws, .. } = self.score();
        format!("{x} {x_wins}, {o} {o_wins}, draws {draws}, on {}", self.settings.rules)
    }

    /// The level that is to move. `None` on a person's turn and after the end.
    pub fn computer_to_move(&self) -> Option<Level> {
        match self.settings.seat(self.board().turn()).player {
            Player::Computer(level) if self.board().outcome().is_none() => Some(level),
            _ => None,
        }
    }

    /// Whether a person has moved in the present game.
    pub(crate) fn can_undo(&self) -> bool {
        self.last_persons_move(self.board().first(), self.game.moves()).is_some()
    }

    /// Whether a person has moved in any game.
    pub(crate) fn has_persons_move(&self) -> bool {
        let has_one = |game: &Finished| self.last_persons_move(game.first, &game.moves).is_some();
        self.can_undo() || self.earlier.iter().any(has_one)
    }

    /// Its index among `moves`, of which `first` made the first.
    fn last_persons_move(&self, first: Mark, moves: &[Square]) -> Option<usize> {
        let movers = [first, first.opponent()];
        (0..moves.len()).rfind(|index| self.settings.is_person(movers[index % 2]))
    }

    pub(crate) fn play(&mut self, square: Square) -> Result<(), PlayError> {
        self.game.play(square)
    }

    pub(crate) fn undo(&mut self) -> Result<(), NothingToUndo> {
        let last = self.last_persons_move(self.board().first(), self.game.moves());
        let keep = last.ok_or(NothingToUndo)?;
        while self.game.moves().len() > keep {
            self.game.undo();
        }
        Ok(())
    }

    /// An empty game, which `first` starts, or else whoever the settings say.
    pub(crate) fn next_game(&self, first: Option<Mark>) -> Game {
        let last = self.board().first();
        let first = first.unwrap_or(match self.settings.first {
            First::Always(mark) => mark,
            First::Alternate if self.board().outcome().is_some() => last.opponent(),
            First::Alternate => last,
        });
        Game::new(self.settings.rules, first)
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

    pub(crate) fn seat_program(&mut self, mark: Mark, name: Option<Name>) {
        let seat = self.settings.seat_mut(mark);
        seat.is_program = true;
        seat.name = seat.name.take().or(name);
        // No level plays there any more: like a person's, its moves come from outside.
        seat.player = Player::Human;
    }

    pub(crate) fn rename(&mut self, mark: Mark, name: Option<Name>) {
        // A file spells out default names, and they should come back as defaults.
        let default = self.settings.default_name(mark);
        self.settings.seat_mut(mark).name = name.filter(|name| name.as_ref() != default);
    }
}
