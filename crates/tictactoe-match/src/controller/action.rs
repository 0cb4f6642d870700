//! What a person can ask for, and why it may be refused.

use std::io;
use std::path::PathBuf;

use tictactoe_core::{PlayError, Square};

use crate::model::{First, Match, NothingToUndo, Player, Settings};
use crate::storage::{FileError, Recent};

/// What a person asks of a [`Controller`](crate::Controller), by key, click or command alike.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Plays a square for the person whose turn it is. At a mistake, its better square is played
    /// in the mistake's place, in a new game.
    Play(Square),
    /// Goes back to a person's last turn, even after the end. With no move of a person to take
    /// back, it goes back to the game before, if that was left unfinished.
    Undo,
    /// Puts back what `Undo` took back, until another move is made.
    Redo,
    /// Asks for a [hint](crate::Controller::hint).
    Hint,
    /// Asks for the [mistakes](crate::Controller::mistakes) of the game on show. A finished game is
    /// reviewed unasked.
    Review,
    /// Shows another position of the match, which changes nothing in it. The computer waits until
    /// the present is on show again.
    Step(Step),
    /// Starts the next game. An unfinished one stays in the match, and scores nothing.
    NewGame,
    /// The same, with the computer moving first.
    ComputerStarts,
    /// The same, but the new game begins with so many moves of the game on show.
    PlayFrom(usize),
    /// Goes on with the latest match of a person against this opponent on this board, or starts
    /// one if there is none.
    Against(Player),
    /// The same against a friend [by link](crate::Controller::with_links).
    AgainstByLink,
    /// Tells that the frontend has sent the match to that friend. What was sent cannot be undone.
    Send,
    /// Goes on with a match [from a link](Match::from_link), and keeps what is new in it. An old
    /// link shows the match as it stands. If the two really differ, both are kept.
    Receive(Match),
    /// Changes who starts: this game too, if no person has moved in it.
    SetFirst(First),
    /// Goes on with the latest match of these players on this board. If they have none, one new
    /// name is a renaming, and any greater change starts a match. Who starts is no part of that
    /// choice: it is set in whichever match goes on.
    Adopt(Settings),
    /// Starts the present players from no score. By link, it is for another friend.
    NewMatch,
    /// Goes on with one of the [recent](crate::Controller::recent) matches. If its game is over,
    /// the next one starts.
    Resume(Recent),
    /// The same with the latest one, if there is any. It warns of a damaged entry that is later.
    ResumeLatest,
    /// Removes one of the recent matches for good, so ask first. A file of its own stays. If it is
    /// the present match, a new one starts.
    Delete(Recent),
    /// Goes on with this match: a new one, or one that was read from text. If a newer version of it
    /// is kept, that is taken up. If the two really differ, both are kept.
    Start(Match),
    /// The same with the match in a file, and keeps saving there.
    Open(PathBuf),
    /// Saves to a file, now and after every change.
    SaveAs(PathBuf),
}

/// A move through the games of the match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Back by a move, or from a game's start to the end of the one before.
    Back,
    /// On by a move, or from a game's end to the start of the next.
    Forward,
    /// To the start of this game, and from there to the start of the one before.
    Start,
    /// To the match as it stands.
    Present,
    /// To this game after so many moves.
    Move(usize),
    /// To this game's next mistake, and from the last one to the first.
    Mistake,
    /// To the start of the game at this index, from 0.
    Game(usize),
}

/// Why an [`Action`] was not done.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Another program or tab has changed the board, which is now up to date: draw it again.
    #[error("this match has gone on elsewhere; here is the board as it stands now")]
    Behind,
    /// The computer or a program is to move.
    #[error("it is the computer's turn; wait for its move")]
    NotYourTurn,
    /// The friend is to move, in a match by link.
    #[error("it is your friend's turn; their move comes in a link")]
    FriendsTurn,
    /// No friend is waiting for a link.
    #[error("there is no move to send")]
    NothingToSend,
    /// The friend may have seen the move.
    #[error("a move that your friend may have seen cannot be taken back")]
    Sent,
    /// The two devices would have to agree on it.
    #[error("by link, each game starts from an empty board, and you take turns to start")]
    ByLink,
    /// The present game is over.
    #[error("the game is over; start a new one")]
    GameOver,
    /// An earlier position is on show.
    #[error("an earlier position is on show; go back to the present first")]
    Replaying,
    /// The move is against the rules.
    #[error(transparent)]
    Illegal(#[from] PlayError),
    /// No person has moved in this game, and the one before is finished.
    #[error(transparent)]
    NothingToUndo(#[from] NothingToUndo),
    /// Nothing has been taken back since the last move.
    #[error("there is nothing to redo; no move has been taken back since the last was made")]
    NothingToRedo,
    /// The match is not between a person and the computer.
    #[error("the computer can be asked to start only against a person")]
    NoLoneComputer,
    /// The step leads nowhere, or the game has no position there to play from.
    #[error("there is no such move")]
    NoSuchMove,
    /// A program plays in the match.
    #[error("a match with a program is never saved, because opening a file must never run one")]
    NeverSaved,
    /// The store would not remove the match.
    #[error("the match cannot be deleted: {0}")]
    NotDeleted(#[source] io::Error),
    /// The file cannot be opened or saved to.
    #[error("{0}{advice}", advice = advice(.0))]
    File(#[from] FileError),
}

fn advice(error: &FileError) -> &'static str {
    match error {
        FileError::NotOurs { .. } => "; save under another name, or open that one to go on with it",
        _ => "",
    }
}
