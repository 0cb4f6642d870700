//! A match by link, between two devices that share nothing else.

use tictactoe_core::{Game, Mark, Rules};
use tictactoe_match::{Action, Controller, First, Match, Step};

use crate::common::*;

fn device(store: &Shared) -> Controller {
    between("human", "hard").with_links().with_store(store.clone())
}

/// Ada, who has started a match by link, and Ben, who knows nothing of it yet.
fn friends() -> (Controller, Controller) {
    let mut ada = device(&Shared::default());
    ada.apply(Action::AgainstByLink).unwrap();
    (ada, device(&Shared::default()))
}

/// All that a link holds.
fn send(sender: &mut Controller) -> Action {
    sender.apply(Action::Send).unwrap();
    let current = sender.current();
    let names = [Mark::X, Mark::O].map(|mark| current.settings().seat(mark).name.clone());
    let games = Vec::from_iter(current.games());
    Action::Receive(Match::from_link(current.id().clone(), names, &games).unwrap())
}

/// Each plays a word of `script` in turn, and sends it.
fn exchange<'a>(mut mover: &'a mut Controller, mut other: &'a mut Controller, script: &str) {
    for word in script.split_whitespace() {
        act(mover, word);
        other.apply(send(mover)).unwrap();
        assert_eq!(notices(other), "");
        std::mem::swap(&mut mover, &mut other);
    }
}

fn name(controller: &mut Controller, mark: Mark, name: &str) {
    let mut setup = controller.setup();
    setup.names[mark as usize] = name.to_owned();
    controller.apply(Action::Adopt(setup.settings())).unwrap();
}

#[test]
fn it_is_one_match_with_one_score_on_each_device_through_rematches() {
    let (mut ada, mut ben) = friends();
    exchange(&mut ada, &mut ben, "a1 a2 b1 b2 c1");
    assert_eq!([&ada, &ben].map(|one| one.status().to_string()), ["You win!", "Friend wins!"]);
    act(&mut ada, "new");
    act(&mut ben, "new");
    exchange(&mut ben, &mut ada, "a1 a2 b1 b2 c3 c2");
    // Ada starts the third game, and Ben asks for it.
    act(&mut ben, "new");
    assert!(ben.status().remark.starts_with("Your friend starts this game"));
    ada.apply(send(&mut ben)).unwrap();
    assert_eq!(notices(&mut ada), "This is a new game. You won the last one.");
    exchange(&mut ada, &mut ben, "b2");
    for one in [&ada, &ben] {
        assert_eq!((listed(one), one.current().score().x_wins), (vec!["b2".to_owned()], 2));
    }
}

#[test]
fn a_link_that_passes_over_the_end_of_a_game_says_how_it_ended() {
    for (sent, unsent, result) in [
        ("a1 a2 b1 b2", "c1 new", "Friend won the last one."),
        ("b2 a1 c1 a3 a2 c2 b1 b3", "c3 new", "The last one was a draw."),
        ("a1 a2", "new b2", "The last one was left unfinished."),
    ] {
        let (mut ada, mut ben) = friends();
        exchange(&mut ada, &mut ben, sent);
        act(&mut ada, unsent);
        ben.apply(send(&mut ada)).unwrap();
        assert_eq!(notices(&mut ben), format!("This is a new game. {result}"));
    }
}

#[test]
fn a_second_device_that_opened_ones_own_link_plays_ones_own_side_after_the_answer() {
    let (mut ada, mut ben) = friends();
    let mut adas_laptop = device(&Shared::default());
    act(&mut ada, "b2");
    adas_laptop.apply(send(&mut ada)).unwrap();
    ben.apply(send(&mut ada)).unwrap();
    exchange(&mut ben, &mut adas_laptop, "a1 c1");

    // Her phone has made a move of its own, so the laptop's link leaves it on her side.
    ada.apply(send(&mut adas_laptop)).unwrap();
    for one in [&ada, &adas_laptop] {
        assert_eq!(one.current().settings().mine, Some(Mark::X));
        assert_eq!(listed(one), ["b2 a1 c1"]);
    }
}

#[test]
fn an_old_or_contradicting_link_to_the_friend_changes_no_sides() {
    let (mut ada, mut ben) = friends();
    act(&mut ada, "b2");
    let old = send(&mut ada);
    ben.apply(old.clone()).unwrap();
    exchange(&mut ben, &mut ada, "a1");
    let other_game = Game::parse(Rules::CLASSIC, Mark::X, "b2 c3 c1").unwrap();
    let other = Match::from_link(ada.current().id().clone(), [None, None], &[other_game]).unwrap();
    for link in [old, Action::Receive(other)] {
        ada.apply(link).unwrap();
        assert_eq!(ada.current().settings().mine, Some(Mark::X));
    }
    assert_eq!(listed(&ada), ["b2 c3 c1", "b2 a1"]);
}

#[test]
fn each_moves_only_their_own_mark_and_the_computer_none() {
    let (mut ada, mut ben) = friends();
    assert_eq!(refusal(&mut ada, Action::Send), "there is no move to send");
    exchange(&mut ada, &mut ben, "b2");
    for action in [Action::Play("a1".parse().unwrap()), Action::Hint, Action::NewGame] {
        assert!(refusal(&mut ada, action).contains("your friend's turn"));
    }
    for action in [Action::PlayFrom(0), Action::SetFirst(First::Always(Mark::O))] {
        assert!(refusal(&mut ben, action).starts_with("by link"));
    }
    assert_eq!((ada.job(), ben.job()), (None, None));
    assert_eq!(ada.status().offer, Some(("Send move".to_owned(), Action::Send)));
    assert_eq!([&ada, &ben].map(|one| one.status().to_string()), ["Friend’s turn", "Your turn"]);
}

#[test]
fn undo_takes_back_only_what_has_not_been_sent() {
    let (mut ada, mut ben) = friends();
    act(&mut ada, "a1 undo b2 undo redo undo");
    exchange(&mut ada, &mut ben, "b2 a1");
    act(&mut ada, "new c3 undo undo c1 undo");
    for one in [&mut ada, &mut ben] {
        assert!(refusal(one, Action::Undo).contains("cannot be taken back"));
    }
    exchange(&mut ada, &mut ben, "c1 a3");
    assert_eq!([listed(&ada), listed(&ben)], [["b2 a1 c1 a3"]; 2]);
}

#[test]
fn an_old_link_or_ones_own_changes_nothing() {
    let store = Shared::default();
    let (mut ada, mut ben) = (friends().0, device(&store));
    act(&mut ada, "b2");
    let old = send(&mut ada);
    ben.apply(old.clone()).unwrap();
    assert_eq!(store.texts().len(), 1, "a link's move is kept at once");
    act(&mut ben, "a1");
    let (own, before) = (send(&mut ben), store.texts());

    for (link, notice) in [(old, "That link is an old one"), (own, "")] {
        let mut tab = device(&store);
        tab.apply(link).unwrap();
        assert_eq!(notices(&mut tab).split('.').next(), Some(notice));
        assert_eq!((moves(&tab).as_str(), tab.is_persons_turn()), ("b2 a1", false));
        assert_eq!(store.texts(), before);
    }
}

#[test]
fn a_link_that_contradicts_the_kept_game_says_so_and_loses_neither() {
    let (mut ada, mut ben) = friends();
    let mut bens_laptop = device(&Shared::default());
    act(&mut ada, "b2");
    bens_laptop.apply(send(&mut ada)).unwrap();
    ben.apply(send(&mut ada)).unwrap();
    exchange(&mut ben, &mut ada, "a1");
    act(&mut bens_laptop, "c3");
    for _ in 0..2 {
        ada.apply(send(&mut bens_laptop)).unwrap();
        assert!(notices(&mut ada).starts_with("This link contradicts"));
        assert_eq!(listed(&ada), ["b2 c3", "b2 a1"]);
    }
}

#[test]
fn each_names_themselves_at_any_time() {
    let (mut ada, mut ben) = friends();
    exchange(&mut ada, &mut ben, "b2");
    name(&mut ada, Mark::X, "Ada");
    name(&mut ben, Mark::O, "Ben");
    name(&mut ben, Mark::X, "Sis");
    exchange(&mut ben, &mut ada, "a1 c1");
    for one in [&ada, &ben] {
        assert_eq!(
            [Mark::X, Mark::O].map(|mark| one.current().settings().name(mark)),
            ["Ada", "Ben"]
        );
        assert_eq!(rows(one).len(), 1);
    }
}

#[test]
fn it_is_an_opponent_apart_from_a_friend_at_this_screen_and_waits_at_its_last_move() {
    let (mut ada, mut ben) = friends();
    exchange(&mut ada, &mut ben, "a1 a2 b1 b2");
    act(&mut ada, "c1 friend b2 c3");
    ada.apply(Action::AgainstByLink).unwrap();
    assert_eq!(moves(&ada), "a1 a2 b1 b2 c1");
    assert!(ada.allows(&Action::Send));

    ben.apply(send(&mut ada)).unwrap();
    think(&mut ben);
    ben.apply(Action::Step(Step::Mistake)).unwrap();
    let better = Action::Play(ben.shown_mistake().unwrap().better);
    assert!(refusal(&mut ben, better).starts_with("by link"));
    act(&mut ada, "friend");
    assert_eq!(moves(&ada), "b2 c3");
}

#[test]
fn a_frontend_without_links_moves_both_marks_and_keeps_whose_is_whose() {
    let (mut ada, _) = friends();
    act(&mut ada, "b2");
    let mut window = two_people("");
    window.apply(Action::Start(ada.current().to_string().parse().unwrap())).unwrap();
    act(&mut window, "a1 undo undo b2 c3");
    ada.apply(Action::Start(window.current().to_string().parse().unwrap())).unwrap();
    assert_eq!(
        (listed(&ada), ada.current().settings().mine),
        (vec!["b2 c3".into()], Some(Mark::X))
    );
}

#[test]
fn a_link_has_games_on_one_board() {
    let [small, large] = [3, 4].map(|side| Game::new(Rules::sized(side, side).unwrap(), Mark::X));
    for games in [vec![], vec![small, large]] {
        assert_eq!(Match::from_link("k3".parse().unwrap(), [None, None], &games), None);
    }
}

#[test]
fn a_new_match_keeps_my_name_and_waits_for_another_friend() {
    let (mut ada, mut ben) = friends();
    name(&mut ada, Mark::X, "Ada");
    name(&mut ada, Mark::O, "Ben");
    exchange(&mut ada, &mut ben, "a1 b2");
    ada.apply(Action::NewMatch).unwrap();
    let names = [Mark::X, Mark::O].map(|mark| ada.current().settings().name(mark));
    assert_eq!((names, moves(&ada).as_str()), (["Ada", "Friend"], ""));
    assert_eq!(listed(&ada), ["a1 b2"]);
}

#[test]
fn a_link_with_the_same_id_on_another_board_is_another_match() {
    let (mut ada, mut ben) = friends();
    exchange(&mut ada, &mut ben, "b2");
    let larger = Game::parse(Rules::sized(4, 4).unwrap(), Mark::X, "b2 a1 d4").unwrap();
    let sent = Match::from_link(ben.current().id().clone(), [None, None], &[larger]).unwrap();
    ben.apply(Action::Receive(sent)).unwrap();
    assert_eq!(listed(&ben), ["b2 a1 d4", "b2"]);
    assert_eq!(ben.current().settings().rules.width(), 4);
}
