//! Hints and reviews.

use std::collections::HashMap;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use tictactoe_core::{Board, Cancel, Game, Mark, Outcome, Rules, Value};
use tictactoe_match::{hint, review};

fn gomoku(moves: &str) -> Game {
    Game::parse(Rules::sized(15, 15).unwrap(), Mark::X, moves).unwrap()
}

#[test]
fn a_hint_gives_its_reason() {
    for (board, text) in [
        ("XX./OO./...", "Try c1: it wins."),
        ("XX./.O./...", "Try c1: it blocks a line."),
        ("XO./.X./..O", "Try a3: it forks, with two ways to win, and wins in 2."),
        ("XO./.X./X.O", "it blocks a line, but the game is lost against best play."),
        ("X.O/.O./..X", "Try a3: it blocks a line, and wins in 2."),
        (".../.../...", "Try b2: it holds the draw."),
        ("X../.O./..X", "Try b1: it holds the draw."),
        ("..../..../..../.... line=3", "Try b2: it wins in 3."),
        // b2 wins too, but in four.
        (".XO./..XX/O.OX/..O.", "Try b3: it wins in 3."),
        ("..../..../.... line=3", "it leads to a forced win."),
        ("..../.X../..../.... line=3", "it fights on, but the game is lost against best play."),
        (&"........../".repeat(10), "it looks the most promising."),
    ] {
        let hint = hint(&board.parse().unwrap(), Cancel::new()).unwrap().to_string();
        assert!(hint.ends_with(text), "{board}: {hint}");
    }
    assert_eq!(hint(&"XXX/OO./...".parse().unwrap(), Cancel::new()), None);

    let values = hint(&"X../.O./..X".parse().unwrap(), Cancel::new()).unwrap().values;
    let [draw, loss] = [Value::Draw, Value::Loss];
    assert!(values.into_values().eq([draw, loss, draw, draw, loss, draw]));
}

#[test]
fn on_a_large_board_a_hint_names_the_threat_that_it_makes_or_stops() {
    for (moves, words) in [
        ("h8 i8 g9 i7 i9 g7 h9 f9 g8 f7", "Try h7: it stops a split three and makes an open three"),
        ("h8 a1 i8 o1 j8", ": it stops an open three"),
        ("h8 g8 i8 a1 j8 o1 k8", "Try l8: it stops a four"),
        ("h8 a1 i8 o1 j8 a15", ": it makes a four with two ways to win, and wins in 2"),
        ("f8 a1 g8 o1 h6 a15 h7 o15", "Try h8: it makes two open threes, and wins in 3"),
        ("h8 a1 i8 o1 j8 a15 k8", ": it stops a four, but the game is lost"),
        // At the edge, three in a row are not open.
        ("a8 o1 b8 o15 c8", ": it looks the most promising"),
    ] {
        let hint = hint(gomoku(moves).board(), Cancel::new()).unwrap().to_string();
        assert!(hint.contains(words), "{moves}: {hint}");
    }

    let four_in_a_row = Game::parse(Rules::new(9, 9, 4).unwrap(), Mark::X, "e5 a1 f5").unwrap();
    let hint = hint(four_in_a_row.board(), Cancel::new()).unwrap().to_string();
    assert!(hint.contains("it stops an open two"), "{hint}");
}

#[test]
fn a_cancelled_hint_gives_nothing() {
    for board in ["X../.O./..X", "XX./OO./...", &"........../".repeat(10)] {
        let cancel = Cancel::new();
        cancel.cancel();
        assert_eq!(hint(&board.parse().unwrap(), cancel), None, "{board}");
    }
}

#[test]
fn a_hint_that_is_cancelled_part_way_is_nothing() {
    let game = gomoku("h8 i8 g9 i7");
    let whole = hint(game.board(), Cancel::new());
    let mut cut_short = 0;
    // The waits grow, so some end in each of its searches on a machine of any speed.
    for wait in (0..8).map(|step| Duration::from_millis(1 << (2 * step))) {
        let cancel = Cancel::new();
        let raced = thread::scope(|scope| {
            let (sender, answer) = mpsc::channel();
            let (board, watched) = (game.board(), cancel.clone());
            scope.spawn(move || sender.send(hint(board, watched)));
            answer.recv_timeout(wait).unwrap_or_else(|_| {
                cancel.cancel();
                answer.recv().unwrap()
            })
        });
        if raced.is_some() {
            assert_eq!(raced, whole, "after {wait:?}");
            break;
        }
        cut_short += 1;
    }
    assert!(cut_short > 0);
}

/// Plain minimax. A sooner win scores more, and so does a later loss.
fn score(board: &Board, known: &mut HashMap<Board, i32>) -> i32 {
    if let Some(&score) = known.get(board) {
        return score;
    }
    let score = match board.outcome() {
        Some(Outcome::Draw) => 0,
        Some(Outcome::Win(_)) => -1 - board.marks().filter(Option::is_none).count() as i32,
        None => {
            let next = board.legal_moves().iter().map(|square| board.after(square).unwrap());
            next.map(|next| -score(&next, known)).max().unwrap()
        }
    };
    known.insert(board.clone(), score);
    score
}

#[test]
fn on_the_classic_board_every_hint_is_the_fastest_win_or_the_slowest_loss() {
    let mut known = HashMap::new();
    let mut hints = 0;
    for board in Board::new().reachable().filter(|board| board.canonical().0 == *board) {
        let Some(hint) = hint(&board, Cancel::new()) else { continue };
        let after = board.after(hint.square).unwrap();
        assert_eq!(-score(&after, &mut known), score(&board, &mut known), "{hint} on {board}");
        hints += 1;
    }
    assert_eq!(hints, 627, "the ongoing positions, without their mirror images");
}

#[test]
fn a_review_marks_the_moves_that_threw_something_away() {
    let game = Game::parse(Rules::CLASSIC, Mark::X, "a1 b2 c3 c1 b1 a3").unwrap();
    let notes: Vec<_> =
        review(&game, Cancel::new()).iter().map(|m| m.map(|m| m.to_string())).collect();
    assert_eq!(
        notes.iter().map(Option::is_some).collect::<Vec<_>>(),
        [false, false, false, true, true, false]
    );
    assert!(notes[3].as_ref().unwrap().starts_with("throws away the draw"));
    assert_eq!(notes[4].as_deref(), Some("throws away the win; a3 keeps it"));

    // This one takes more than a glance.
    let game = Game::parse(Rules::new(6, 5, 4).unwrap(), Mark::X, "a1").unwrap();
    assert_eq!(review(&game, Cancel::new())[0].unwrap().had, Value::Win);

    // X passes up a win, and then the game goes quiet and beyond the solver's reach.
    let moves = "a1 a3 b1 b3 c1 c3 d1 d3 o15 e1 e3 h8 m3 c12 l10";
    let game = Game::parse(Rules::sized(15, 15).unwrap(), Mark::X, moves).unwrap();
    let mistakes = review(&game, Cancel::new());
    assert_eq!(mistakes[8].unwrap().to_string(), "throws away the win; e1 keeps it");
    assert_eq!((mistakes[0], mistakes[14]), (None, None));
}

#[test]
fn a_review_finds_the_move_that_lost_on_a_large_board() {
    // O leaves an open three alone. Nothing that it does later matters.
    let mistakes = review(&gomoku("b2 h8 c2 n14 d2 n2 e2 a2 f2"), Cancel::new());
    let marked = Vec::from_iter((0..).zip(&mistakes).filter_map(|(i, m)| Some((i, (*m)?))));
    let [(5, mistake)] = marked[..] else { panic!("{marked:?}") };
    assert_eq!(mistake.to_string(), "loses by force; e2 is a better try");
    assert!(!mistake.is_exact);
}

#[test]
fn a_cancelled_review_blames_no_move_without_proof() {
    let cancel = Cancel::new();
    cancel.cancel();
    assert_eq!(review(&gomoku("b2 h8 c2 n14 d2 n2 e2 a2 f2"), cancel), [None; 9]);
}

#[test]
fn a_review_starts_where_the_game_does() {
    let mut game = Game::from("X../.O./..X".parse::<Board>().unwrap());
    game.play("c1".parse().unwrap()).unwrap();
    let [Some(mistake)] = review(&game, Cancel::new())[..] else { panic!("{game}") };
    assert_eq!((mistake.had, mistake.is_exact), (Value::Draw, true));
}
