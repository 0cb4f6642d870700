mod versions;

use tictactoe_core::{Board, Game, Mark, PlayError, Square, Tally};

use super::id::{Checksum, MatchId};
use super::level::Level;
use super::player::Player;
use super::settings::{First, Name, Seat, Settings};

/// A series of games between two players. Only undo takes anything out of it: a game that is left
/// unfinished stays, and scores nothing.
///
/// It prints and parses as its saved file.
///
/// ```
/// use tictactoe_match::{Match, Settings};
///
/// let new = Match::new(Settings::default());
/// assert!(new.to_string().starts_with("format = 2"));
/// assert_eq!(new.to_string().parse(), Ok(new));
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Match {
    pub(super) id: MatchId,
    /// The versions and names that an undo or a renaming has replaced. `versions.rs` says what for.
    pub(super) replaced: Vec<Checksum>,
    /// Whether it began from a given position, such as a link's.
    pub(super) is_position: bool,
    settings: Settings,
    earlier: Vec<Earlier>,
    game: Game,
}

/// A game before the present one. It has the totals up to its end, so that a move costs no more in
/// a long match than in a short one.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Earlier {
    first: Mark,
    moves: Vec<Square>,
    is_finished: bool,
    score_so_far: Tally,
    checksum_so_far: Checksum,
}

/// No person has moved in the present game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("there is nothing to undo; no person has moved in this game")]
#[non_exhaustive]
pub struct NothingToUndo;

impl Match {
    /// A match at the start of its first game, with an id that no other has. By link, whoever
    /// makes the match starts it.
    pub fn new(mut settings: Settings) -> Match {
        settings.mine = settings.mine.filter(|_| settings.has_two_people());
        let mut new = Match {
            id: MatchId::random(),
            replaced: Vec::new(),
            is_position: false,
            game: Game::new(settings.rules, settings.mine.unwrap_or(Mark::X)),
            settings: settings.without_default_names(),
            earlier: Vec::new(),
        };
        new.game = new.next_game(None);
        new
    }

    /// A match that begins from the position after these moves. It stands apart from its players'
    /// own, and never takes that one's place when those players are chosen.
    ///
    /// # Errors
    ///
    /// At the first move that is against the rules.
    pub fn from_moves(settings: Settings, moves: &[Square]) -> Result<Match, PlayError> {
        let mut new = Match { is_position: true, ..Match::new(settings) };
        for &square in moves {
            new.play(square)?;
        }
        Ok(new)
    }

    /// The match that a friend has sent, for [`Action::Receive`](crate::Action::Receive): two
    /// people with these names, X's first, who take turns to start. Mine is the side to move.
    ///
    /// `None` if there is no game, or they are not all played from one empty board.
    pub fn from_link(id: MatchId, names: [Option<Name>; 2], games: &[Game]) -> Option<Match> {
        let present = games.last()?.board();
        let (rules, mine) = (present.rules(), Some(present.turn()));
        let [x, o] = names.map(|name| Seat::new(Player::Human, name));
        let settings = Settings { rules, first: First::Alternate, x, o, mine };
        let mut sent = Match { id, ..Match::new(settings) };
        for (index, game) in games.iter().enumerate() {
            if game.start() != Game::new(rules, game.board().first()).board() {
                return None;
            }
            if index == 0 { sent.restore(game.clone()) } else { sent.push(game.clone()) }
        }
        Some(sent)
    }

    /// What tells it from every other match, in any file, store or program.
    pub fn id(&self) -> &MatchId {
        &self.id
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
        let Some(earlier) = self.earlier.get(index) else {
            return (index == self.earlier.len()).then(|| self.game.clone());
        };
        Game::from_moves(self.settings.rules, earlier.first, earlier.moves.iter().copied()).ok()
    }

    /// Every game, from the first to the present one.
    pub fn games(&self) -> impl Iterator<Item = Game> {
        (0..).map_while(|index| self.game_at(index))
    }

    /// The index of the last game that is over.
    pub fn last_finished(&self) -> Option<usize> {
        match self.board().outcome() {
            Some(_) => Some(self.earlier.len()),
            None => self.earlier.iter().rposition(|game| game.is_finished),
        }
    }

    /// The results of the finished games.
    pub fn score(&self) -> Tally {
        let before = self.earlier.last().map(|game| game.score_so_far).unwrap_or_default();
        before + self.board().outcome().map(Tally::from).unwrap_or_default()
    }

    /// The level that is to move. `None` on a person's turn and after the end.
    pub fn computer_to_move(&self) -> Option<Level> {
        match self.settings.seat(self.board().turn()).player {
            Player::Computer(level) if self.board().outcome().is_none() => Some(level),
            _ => None,
        }
    }

    pub(crate) fn is_position(&self) -> bool {
        self.is_position
    }

    /// Who started each game, and its moves.
    pub(super) fn move_lists(&self) -> impl Iterator<Item = (Mark, &[Square])> {
        let earlier = self.earlier.iter().map(|game| (game.first, game.moves.as_slice()));
        earlier.chain([(self.board().first(), self.game.moves())])
    }

    /// Whether the present game would stay if another began. Where a person plays, the computer's
    /// opening move alone makes no game.
    pub(crate) fn present_counts(&self) -> bool {
        if self.settings.has_person() {
            self.can_take_back() || self.board().outcome().is_some()
        } else {
            !self.game.moves().is_empty()
        }
    }

    /// How many games count.
    pub(crate) fn games_played(&self) -> usize {
        self.earlier.len() + usize::from(self.present_counts())
    }

    /// Whether a person has moved in the present game.
    pub(crate) fn can_take_back(&self) -> bool {
        self.last_persons_move(self.board().first(), self.game.moves()).is_some()
    }

    /// Whether a person left the game before the present one unfinished.
    pub(crate) fn follows_unfinished(&self) -> bool {
        self.settings.has_person() && self.earlier.last().is_some_and(|game| !game.is_finished)
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.can_take_back() || (self.follows_unfinished() && !self.present_counts())
    }

    /// Whether a person has moved in any game.
    pub(crate) fn has_persons_move(&self) -> bool {
        let has_one = |game: &Earlier| self.last_persons_move(game.first, &game.moves).is_some();
        self.settings.has_person() && (self.can_take_back() || self.earlier.iter().any(has_one))
    }

    /// Its index among `moves`, of which `first` made the first.
    fn last_persons_move(&self, first: Mark, moves: &[Square]) -> Option<usize> {
        let movers = [first, first.opponent()];
        (0..moves.len()).rfind(|index| self.settings.is_person(movers[index % 2]))
    }

    pub(crate) fn play(&mut self, square: Square) -> Result<(), PlayError> {
        self.game.play(square)
    }

    /// Takes back a person's last move with any reply, or else goes back to an unfinished game.
    pub(crate) fn undo(&mut self) -> Result<(), NothingToUndo> {
        if let Some(last) = self.last_persons_move(self.board().first(), self.game.moves()) {
            while self.game.moves().len() > last {
                self.note_as_replaced();
                self.game.undo();
            }
            return Ok(());
        }
        if !self.can_undo() {
            return Err(NothingToUndo);
        }
        self.note_as_replaced();
        self.game = self.game_at(self.earlier.len() - 1).ok_or(NothingToUndo)?;
        self.earlier.pop();
        Ok(())
    }

    /// Puts `game` in the place of the present one, which it has to go on from.
    pub(crate) fn restore(&mut self, game: Game) {
        self.game = game;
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

    /// Makes `game` the present one, and tells whether that is a change. The one before stays if
    /// it [counts](Match::present_counts).
    pub(crate) fn go_on_with(&mut self, game: Game) -> bool {
        if self.present_counts() {
            self.push(game);
        } else if game == self.game {
            return false;
        } else {
            self.note_as_replaced();
            self.game = game;
        }
        true
    }

    /// Puts `game` after the present one, whatever that holds.
    pub(super) fn push(&mut self, game: Game) {
        let (first, moves) = (self.board().first(), self.game.moves());
        self.earlier.push(Earlier {
            first,
            moves: moves.to_vec(),
            is_finished: self.board().outcome().is_some(),
            score_so_far: self.score(),
            checksum_so_far: self.checksum_of_earlier().with_game(first, moves),
        });
        self.game = game;
    }

    /// With a program in it, it is another match.
    pub(crate) fn seat_program(&mut self, mark: Mark, name: Option<Name>) {
        self.id = MatchId::random();
        self.settings.mine = None;
        let seat = self.settings.seat_mut(mark);
        seat.is_program = true;
        seat.name = seat.name.take().or(name);
        // No level plays there any more: like a person's, its moves come from outside.
        seat.player = Player::Human;
    }

    /// Changes who starts the games that are still to come.
    pub(crate) fn set_first(&mut self, first: First) {
        self.note_as_replaced();
        self.settings.first = first;
    }

    /// Tells whether that is a change.
    pub(crate) fn rename(&mut self, mark: Mark, name: Option<Name>) -> bool {
        let mut renamed = self.settings.clone();
        renamed.seat_mut(mark).name = name;
        let renamed = renamed.without_default_names();
        if renamed == self.settings {
            return false;
        }
        self.note_as_replaced();
        self.replaced.push(self.checksum_of_names());
        self.settings = renamed;
        true
    }
}
