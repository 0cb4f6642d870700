//! `Search`: perfect on small boards, sound where the solver finishes, and sharp beyond.

use std::thread;
use std::time::Duration;

use crate::common::minimax::Minimax;
use crate::common::*;
use tictactoe_core::{
    Board, Budget, Cancel, Dice, Game, Heuristic, Mark, Outcome, Random, Rules, Search, Solver,
    Square, SquareSet, Strategy, Value, WinBlock, odds,
};

fn gomoku(moves: &str) -> Board {
    Game::parse(Rules::sized(15, 15).unwrap(), Mark::X, moves).unwrap().board().clone()
}

fn quick() -> Search {
    Search::new().with_budget(Budget::Nodes(60_000))
}

/// A position, the move that looks the most urgent there but loses, and the only one that holds.
fn pitfall() -> (Board, Square, Square) {
    let position = gomoku("i10 j10 i11 i9 k11 j11 j12 h10 f10 j8");
    (position, "g11".parse().unwrap(), "k7".parse().unwrap())
}

/// Runs `think` on another thread, and throws its switch after a while.
fn cancelled_after<T: Send>(wait: Duration, think: impl FnOnce(Cancel) -> T + Send) -> T {
    let cancel = Cancel::new();
    thread::scope(|scope| {
        let thinking = scope.spawn(|| think(cancel.clone()));
        thread::sleep(wait);
        cancel.cancel();
        thinking.join().unwrap()
    })
}

#[test]
fn it_cannot_lose_the_classic_game_from_either_side() {
    fn explore(board: &Board, me: Mark, search: &mut Search) {
        assert_ne!(board.outcome(), Some(Outcome::Win(me.opponent())), "{board}");
        let moves = if board.turn() == me { search.candidates(board) } else { board.legal_moves() };
        assert_eq!(moves.is_empty(), board.outcome().is_some(), "{board}");
        moves.iter().for_each(|square| explore(&after(board, square), me, search));
    }
    for me in [Mark::X, Mark::O] {
        explore(&Board::new(), me, &mut Search::new());
    }
}

#[test]
fn on_small_boards_it_offers_every_fastest_win_or_slowest_loss() {
    let mut search = Search::new();
    for start in [Board::new(), board("..../.O../.... first=O"), empty(2, 4, 3)] {
        let mut minimax = Minimax::default();
        for board in all_positions(start) {
            let scores: Vec<_> = board
                .legal_moves()
                .iter()
                .map(|s| (-minimax.score(&after(&board, s)), s))
                .collect();
            let top = scores.iter().map(|&(score, _)| score).max();
            let best = scores.iter().filter(|&&(score, _)| Some(score) == top).map(|&(_, s)| s);
            // Against two threats every move loses as soon, but it still blocks one.
            let blocks = board.winning_moves(board.turn().opponent());
            let best: SquareSet = best.collect();
            let expected = if top == Some(1000) { best } else { blocks.or_else(|| best) };
            assert_eq!(search.candidates(&board), expected, "{board}");
        }
    }
    assert_eq!(search.candidates(&board("X../OX./O..")), squares("c3"));
    assert_eq!(search.candidates(&board("X../.O./..X")), squares("b1 a2 c2 b3"));
}

#[test]
fn it_keeps_the_value_of_recorded_positions() {
    let open = rows(include_str!("../fixtures/positions.tsv")).filter(|row| row[3] != "loss");
    let open = Vec::from_iter(open);
    assert!(open.len() > 200);
    for row in open {
        let board = board(&format!("{} line={} first={}", row[0], row[1], row[2]));
        let candidates = Search::new().candidates(&board);
        assert!(!candidates.is_empty() && (candidates - squares(row[4])).is_empty(), "{board}");
    }
}

#[test]
fn it_stops_an_open_or_broken_three() {
    for (moves, stops) in [
        ("g8 a1 h8 o1 i8", "f8 j8"),
        ("f8 a1 g8 o1 i8", "e8 h8 j8"),
        ("f6 o1 g7 a15 i9", "e5 h8 j10"),
        // O could delay with a four on the top row, but that stops nothing.
        ("e1 b1 g8 c1 h8 d1 i8", "f8 j8"),
        ("a1 b1 g8 c1 h8 d1 i8", "f8 j8"),
    ] {
        let candidates = quick().candidates(&gomoku(moves));
        let is_right = !candidates.is_empty() && (candidates - squares(stops)).is_empty();
        assert!(is_right, "{moves}: {candidates}");
    }
}

#[test]
fn in_a_lost_game_it_stops_the_three_wherever_its_budget_ends() {
    let lost = gomoku("g8 a1 h8 o1 g10 a15 h10 o15 i8");
    let mut last_value = None;
    for nodes in (10..500).step_by(5) {
        let search = Search::new().with_budget(Budget::Nodes(nodes));
        let (square, value) = search.best_of(&lost, lost.legal_moves()).unwrap();
        assert!(squares("f8 j8").contains(square), "{square} with {nodes} nodes");
        last_value = value;
    }
    assert_eq!(last_value, Some(Value::Loss));
}

/// Whether the side to move wins by fours alone, trying every one.
fn wins_by_fours(board: &Board, fours: u32) -> bool {
    let me = board.turn();
    !board.winning_moves(me).is_empty()
        || fours > 0
            && board.legal_moves().iter().any(|square| {
                let next = after(board, square);
                let block = next.winning_moves(me).iter().next();
                next.winning_moves(me.opponent()).is_empty()
                    && block.is_some_and(|block| wins_by_fours(&after(&next, block), fours - 1))
            })
}

#[test]
fn it_turns_a_forced_win_by_fours_into_a_win() {
    let mut found = 0;
    for seed in 0..12 {
        let (mut board, mut dice) = (empty(15, 15, 5), Dice::seeded(seed));
        // Play on until there is a win that takes at least three fours.
        while board.outcome().is_none() && (!wins_by_fours(&board, 5) || wins_by_fours(&board, 2)) {
            board.play(Heuristic.choose(&board, &mut dice).unwrap()).unwrap();
        }
        if board.outcome().is_none() {
            let (me, start) = (board.turn(), board.clone());
            while let Some(square) = quick().choose(&board, &mut dice) {
                board.play(square).unwrap();
            }
            assert_eq!(board.outcome(), Some(Outcome::Win(me)), "{start}");
            found += 1;
        }
    }
    assert!(found >= 4, "only {found} games had such a win");
}

#[test]
fn it_repeats_its_candidates_and_offers_equal_moves() {
    let position = gomoku("h8");
    assert_eq!(quick().candidates(&position), quick().candidates(&position));
    assert!(quick().candidates(&position).len() >= 4);
    assert!(quick().candidates(&empty(4, 4, 4)).len() >= 4);
}

#[test]
fn cancelled_before_it_starts_it_gives_the_most_urgent_move() {
    let (position, tempting, _) = pitfall();
    let cancel = Cancel::new();
    cancel.cancel();
    for budget in [Budget::Unlimited, Budget::Nodes(60_000)] {
        let mut search = Search::new().with_budget(budget).with_cancel(cancel.clone());
        assert_eq!(search.candidates(&position), tempting.into());
    }
}

#[test]
fn with_no_budget_it_has_looked_ahead_when_it_is_cancelled() {
    let (position, _, holding) = pitfall();
    let think = |cancel| {
        Search::new().with_budget(Budget::Unlimited).with_cancel(cancel).candidates(&position)
    };
    // The waits double, so a slow machine only takes more of them.
    let mut waits = (0..12).map(|doublings| Duration::from_millis(10 << doublings));
    assert!(waits.any(|wait| cancelled_after(wait, think) == holding.into()));
}

#[test]
fn with_no_budget_it_ends_by_itself_where_it_can_prove_the_value() {
    let mut search = Search::new().with_budget(Budget::Unlimited);
    // A draw, a win and a loss, each of which takes the solver more than its first attempt.
    for (position, value) in [
        (empty(7, 7, 5), Value::Draw),
        (empty(6, 6, 4), Value::Win),
        (after(&empty(6, 6, 4), "c3".parse().unwrap()), Value::Loss),
    ] {
        let candidates = search.candidates(&position);
        let square = candidates.iter().next().unwrap();
        let reply = Solver::new().solve(&after(&position, square)).unwrap();
        assert_eq!(reply.value.opposite(), value, "{square} on {position}");
        assert_eq!(candidates, Search::new().candidates(&position), "{position}");
    }
}

#[test]
fn traps_that_were_cancelled_leave_nothing_wrong_behind() {
    let position = empty(4, 3, 4);
    let right = Search::new().with_traps().chances(&position);
    let mut cut_short = 0;
    for wait in [1, 10, 30].map(Duration::from_millis) {
        let (chances, search) = cancelled_after(wait, |cancel| {
            let mut search = Search::new().with_traps().with_cancel(cancel);
            (search.chances(&position), search)
        });
        assert_eq!(chances.candidates(), right.candidates());
        assert_eq!(search.with_cancel(Cancel::new()).chances(&position), right, "after {wait:?}");
        cut_short += usize::from(chances != right);
    }
    assert!(cut_short > 0);
}

#[test]
fn traps_keep_the_candidates_and_win_more_than_even_play() {
    let mut traps = Search::new().with_traps();
    for board in all_positions(Board::new()) {
        assert_eq!(traps.chances(&board).candidates(), Search::new().candidates(&board), "{board}");
    }
    let opponents: [(&mut dyn Strategy, _, _); _] =
        [(&mut Random, 0.98, 0.86), (&mut WinBlock, 0.90, 0.20)];
    for (opponent, least_as_x, least_as_o) in opponents {
        let as_x = odds(&mut traps, opponent, Rules::CLASSIC, Mark::X).unwrap();
        let as_o = odds(opponent, &mut traps, Rules::CLASSIC, Mark::X).unwrap();
        assert!(as_x.x_wins >= least_as_x && as_o.o_wins >= least_as_o, "{as_x:?} {as_o:?}");
        assert_eq!((as_x.o_wins, as_o.x_wins), (0.0, 0.0));
    }
    let mut dice = Dice::seeded(1);
    let openings = (0..40).filter_map(|_| traps.choose(&Board::new(), &mut dice));
    assert_eq!(openings.collect::<SquareSet>(), squares("a1 c1 a3 c3"));
}

#[test]
fn a_win_or_loss_that_looking_ahead_claims_is_one_that_the_solver_proves() {
    let (mut dice, mut wins, mut losses) = (Dice::seeded(1), 0, 0);
    let search = Search::new().with_budget(Budget::Nodes(3000));
    for (width, height, line) in
        [(4, 4, 3), (5, 5, 4), (6, 5, 4), (7, 3, 3), (7, 6, 5), (9, 2, 2)].repeat(10)
    {
        let mut board = empty(width, height, line);
        while let Some((square, claim)) = search.best_of(&board, board.legal_moves()) {
            if let Some(claim) = claim {
                let value = |board: &Board| Solver::new().solve(board).unwrap().value;
                assert_eq!(value(&board), claim, "{board}");
                assert_eq!(value(&after(&board, square)).opposite(), claim, "{square} on {board}");
                *(if claim == Value::Win { &mut wins } else { &mut losses }) += 1;
            }
            board.play(WinBlock.choose(&board, &mut dice).unwrap()).unwrap();
        }
    }
    assert!(wins > 100 && losses > 50, "{wins} wins and {losses} losses");
}

#[test]
fn it_does_not_lose_a_drawn_board_to_the_solver() {
    for (start, me) in
        [(empty(4, 4, 4), Mark::O), (empty(5, 5, 4), Mark::O), (empty(6, 6, 5), Mark::X)]
    {
        let (mut board, mut dice) = (start, Dice::seeded(1));
        while let Some(best) = Solver::new().solve(&board).unwrap().best {
            let mine =
                (board.turn() == me).then(|| Search::new().choose(&board, &mut dice).unwrap());
            board.play(mine.unwrap_or(best)).unwrap();
        }
        assert_eq!(board.outcome(), Some(Outcome::Draw), "{board}");
    }
}

#[test]
fn it_opens_in_the_centre_of_a_large_board() {
    assert_eq!(quick().candidates(&gomoku("")), squares("h8"));
}

#[test]
fn out_of_budget_it_falls_back_on_no_move_that_it_knows_to_lose() {
    // X has an open three on row 8. A three of O's own at e12 looks urgent, and loses at once. A
    // four at f1 gains the time to stop it.
    let position = gomoku("a1 b1 o1 c1 o15 d1 g8 c12 h8 d12 i8");
    let best_of = |moves, nodes| {
        let search = Search::new().with_budget(Budget::Nodes(nodes));
        let (square, value) = search.best_of(&position, squares(moves)).unwrap();
        (square.to_string(), value)
    };
    assert_eq!(best_of("e12 f1", 0), ("e12".into(), None));
    assert_eq!(best_of("e12", 10), ("e12".into(), Some(Value::Loss)));
    // With one node it has refuted the first, and has not even tried the second.
    for nodes in 1..100 {
        assert_eq!(best_of("e12 f1", nodes), ("f1".into(), None), "with {nodes} nodes");
    }
}
