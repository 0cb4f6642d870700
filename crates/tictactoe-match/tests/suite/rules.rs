//! The five rules of keeping matches, while two programs share one store and do whatever they like,
//! with restarts and failed writes in between.
//!
//! The model knows nothing of versions. To it a match is the set of positions that its games went
//! through, and it follows which of those a person has taken back.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use tictactoe_core::{Rules, Square};
use tictactoe_match::{Action, Controller, Match, MatchId, Recent, Refusal, Settings, Step};

use crate::common::*;

#[derive(Debug, Clone)]
#[expect(clippy::large_enum_variant, reason = "a script is short")]
enum Deed {
    /// Plays the free square with this index, or after the end starts a game.
    Move(usize),
    Do(Action),
    Resume(usize),
    Delete(usize),
    /// Chooses two people with these names, on a board of this width.
    Choose([&'static str; 2], usize),
    /// Starts the same players from no score.
    NewMatch,
    OpenLink,
    /// Opens the text that either program had so many steps ago, as a download or a reload does.
    OpenCopy(usize),
    Restart,
    FailWrites(bool),
}

fn deeds() -> impl Strategy<Value = Deed> {
    let names = prop::sample::select(&[["Ada", "Ben"], ["Ada", "Cat"], ["Cat", "Dan"]][..]);
    let width = prop::sample::select(&[3, 3, 3, 4][..]);
    prop_oneof![
        30 => (0..9_usize).prop_map(Deed::Move),
        8 => Just(Deed::Do(Action::Undo)),
        3 => Just(Deed::Do(Action::Redo)),
        3 => Just(Deed::Do(Action::NewGame)),
        1 => (0..4_usize).prop_map(|moves| Deed::Do(Action::PlayFrom(moves))),
        1 => Just(Deed::Do(Action::Hint)),
        1 => Just(Deed::Do(Action::Step(Step::Game(usize::MAX)))),
        6 => (0..2_usize).prop_map(Deed::Resume),
        1 => (0..3_usize).prop_map(Deed::Delete),
        8 => (names, width).prop_map(|(names, width)| Deed::Choose(names, width)),
        3 => Just(Deed::NewMatch),
        1 => Just(Deed::OpenLink),
        7 => (0..12_usize).prop_map(Deed::OpenCopy),
        3 => Just(Deed::Restart),
        4 => prop::bool::weighted(0.4).prop_map(Deed::FailWrites),
    ]
}

/// Each position that a match went through, as all the moves that led there.
fn positions(current: &Match) -> BTreeSet<String> {
    let mut moves = String::new();
    let mut positions = BTreeSet::new();
    for game in current.games() {
        moves += &format!(" | {}:", game.board().first());
        for square in game.moves() {
            moves += &format!(" {square}");
            positions.insert(moves.clone());
        }
    }
    positions
}

/// A position, after the id of the match that it was first played in.
type Played = (String, String);

/// What one program has, at one moment.
struct Sight {
    current: Match,
    listed: Vec<Match>,
    stored: Vec<Match>,
    texts: BTreeMap<String, String>,
}

impl Sight {
    fn within_reach(&self) -> Vec<Match> {
        [&self.listed[..], &self.stored].concat()
    }
}

/// One action, and what came of it.
struct Event {
    action: Action,
    result: Result<(), Refusal>,
    has_split: bool,
    before: Sight,
    after: Sight,
}

impl Event {
    fn is_in_the_game(&self) -> bool {
        use Action::*;
        matches!(self.action, Play(_) | Undo | Redo | NewGame | PlayFrom(_) | Hint | Step(_))
    }
}

struct World {
    store: Shared,
    programs: [Controller; 2],
    /// Whether each had something that the store lacked, after its last deed.
    has_unsaved: [bool; 2],
    /// For each match that has split off, the one that it all began with.
    origins: HashMap<MatchId, MatchId>,
    taken_back: BTreeSet<Played>,
    deleted: BTreeSet<String>,
    links: Vec<MatchId>,
    /// The matches that each has left since it started, latest last.
    left: [Vec<MatchId>; 2],
    copies: Vec<Match>,
    /// The hard cases that have come up.
    cases: Vec<&'static str>,
}

impl World {
    fn new() -> World {
        let store = Shared::default();
        let mut programs = [(); 2].map(|()| two_people("").with_store(store.clone()));
        for program in &mut programs {
            program.apply(Action::Adopt(named(["Ada", "Ben"], 3))).unwrap();
        }
        World {
            programs,
            store,
            has_unsaved: [false; 2],
            origins: HashMap::new(),
            taken_back: BTreeSet::new(),
            deleted: BTreeSet::new(),
            links: Vec::new(),
            left: Default::default(),
            copies: Vec::new(),
            cases: Vec::new(),
        }
    }

    fn origin(&self, current: &Match) -> String {
        self.origins.get(current.id()).unwrap_or(current.id()).to_string()
    }

    fn played(&self, matches: &[Match]) -> BTreeSet<Played> {
        let mut played = BTreeSet::new();
        for current in matches {
            played
                .extend(positions(current).into_iter().map(|moves| (self.origin(current), moves)));
        }
        played
    }

    fn look(&self, who: usize) -> Sight {
        let texts = self.store.texts();
        Sight {
            current: self.programs[who].current().clone(),
            stored: texts.values().map(|text| text.parse().unwrap()).collect(),
            listed: self.rows(who).iter().map(|row| row.current().clone()).collect(),
            texts,
        }
    }

    fn rows(&self, who: usize) -> Vec<Recent> {
        self.programs[who].recent().map(Result::unwrap).collect()
    }

    fn action(&mut self, who: usize, deed: &Deed) -> Option<Action> {
        let board = self.programs[who].current().board();
        let free: Vec<Square> = board.legal_moves().iter().collect();
        Some(match deed {
            Deed::Move(_) if free.is_empty() => Action::NewGame,
            Deed::Move(index) => Action::Play(free[index % free.len()]),
            Deed::Do(action) => action.clone(),
            Deed::Resume(index) => Action::Resume(self.rows(who).get(*index)?.clone()),
            Deed::Delete(index) => Action::Delete(self.rows(who).get(*index)?.clone()),
            Deed::Choose(names, width) => Action::Adopt(named(*names, *width)),
            Deed::NewMatch => Action::NewMatch,
            Deed::OpenLink => {
                let link = Match::from_moves(named(["Ada", "Ben"], 3), &[]).unwrap();
                self.links.push(link.id().clone());
                Action::Start(link)
            }
            Deed::OpenCopy(age) => Action::Start(self.copies.iter().rev().nth(*age)?.clone()),
            Deed::Restart => {
                self.programs[who] = two_people("").with_store(self.store.clone());
                self.has_unsaved[who] = false;
                self.left[who].clear();
                Action::ResumeLatest
            }
            Deed::FailWrites(fails) => {
                self.store.fail_writes(*fails);
                return None;
            }
        })
    }

    fn step(&mut self, who: usize, deed: &Deed) {
        let Some(action) = self.action(who, deed) else { return };
        let before = self.look(who);
        let result = self.programs[who].apply(action.clone());
        let has_split = notices(&mut self.programs[who]).contains("Both versions are kept");
        let event = Event { action, result, has_split, before, after: self.look(who) };

        if has_split {
            self.trace_splits(&event);
        }
        a_match_has_one_id_one_entry_and_one_row(&event);
        self.only_undo_and_deleting_remove_what_was_played(&event);
        if !self.has_unsaved[who] {
            self.whoever_is_behind_catches_up(&event);
        }
        self.a_change_writes_and_nothing_else_does(&event);
        self.choosing_players_goes_back_to_their_match(who, &event);

        let is_opening = matches!(event.action, Action::Start(_)) && event.result.is_ok();
        if is_opening || (event.after.current.id() != event.before.current.id() && !has_split) {
            self.left[who].push(event.before.current.id().clone());
        }
        self.has_unsaved[who] = !event.after.stored.contains(&event.after.current);
        self.copies.push(event.after.current);
    }

    fn only_undo_and_deleting_remove_what_was_played(&mut self, event: &Event) {
        let Event { before, after, .. } = event;
        match (&event.action, &event.result) {
            (Action::Undo, Ok(())) => {
                for moves in &positions(&before.current) - &positions(&after.current) {
                    self.taken_back.insert((self.origin(&after.current), moves));
                }
            }
            (Action::Delete(row), Ok(())) => {
                assert!(after.within_reach().iter().all(|left| left.id() != row.current().id()));
                self.deleted.insert(self.origin(row.current()));
            }
            _ => {}
        }
        let from_store = &self.played(&before.stored) - &self.played(&after.stored);
        let from_reach = &self.played(&before.within_reach()) - &self.played(&after.within_reach());
        for lost in from_store.union(&from_reach) {
            assert!(self.taken_back.contains(lost) || self.deleted.contains(&lost.0), "{lost:?}");
        }
    }

    fn whoever_is_behind_catches_up(&mut self, event: &Event) {
        let ours = &event.before.current;
        let stored = event.before.stored.iter().find(|stored| stored.id() == ours.id());
        // A match that was deleted and then opened again has no one history.
        let Some(theirs) = stored.filter(|_| !self.deleted.contains(&self.origin(ours))) else {
            return;
        };
        let is_refused = matches!(event.result, Err(Refusal::Behind));
        if positions(theirs) != positions(ours) {
            assert!(is_refused && !event.has_split);
            assert_eq!(positions(&event.after.current), positions(theirs));
            let has_grown = positions(theirs).is_superset(&positions(ours));
            self.cases.push(if has_grown { "behind a move" } else { "behind an undo" });
        } else if theirs == ours {
            assert!(!is_refused);
        }
    }

    fn a_change_writes_and_nothing_else_does(&mut self, event: &Event) {
        let Event { before, after, .. } = event;
        let may_write = match event.action {
            Action::Adopt(_) | Action::Delete(_) => event.result.is_ok(),
            Action::Hint => false,
            _ => event.is_in_the_game() && event.result.is_ok(),
        };
        assert!(may_write || event.has_split || after.texts == before.texts);

        let has_changed_games = positions(&after.current) != positions(&before.current);
        if may_write && event.is_in_the_game() && has_changed_games {
            if self.store.is_failing() {
                self.cases.push("a failed write");
            } else {
                assert!(after.stored.contains(&after.current));
            }
        }
    }

    fn choosing_players_goes_back_to_their_match(&mut self, who: usize, event: &Event) {
        let (Action::Adopt(chosen), Ok(())) = (&event.action, &event.result) else { return };
        let is_theirs = |other: &Match| other.settings() == chosen && !self.is_link(other);
        assert_eq!(event.after.current.settings(), chosen);
        let theirs = Vec::from_iter(event.before.listed.iter().filter(|other| is_theirs(other)));
        if !theirs.is_empty() && !is_theirs(&event.before.current) && !event.has_split {
            let is_one_of_theirs = |id: &&MatchId| theirs.iter().any(|theirs| theirs.id() == *id);
            let latest = self.left[who].iter().rfind(is_one_of_theirs).unwrap_or(theirs[0].id());
            assert_eq!(event.after.current.id(), latest);
            self.cases.push(if theirs.len() > 1 { "a choice of returns" } else { "a return" });
        }
    }

    fn is_link(&self, current: &Match) -> bool {
        self.links.iter().any(|link| link.to_string() == self.origin(current))
    }

    /// A match with a new id comes from the one in play, or else from the one that had its settings
    /// and its games.
    fn trace_splits(&mut self, event: &Event) {
        let Event { before, after, .. } = event;
        self.cases.push("a split");
        let known = [before.within_reach(), vec![before.current.clone()]].concat();
        for new in after.within_reach().iter().chain([&after.current]) {
            if known.iter().any(|old| old.id() == new.id()) {
                continue;
            }
            let is_source =
                |old: &&Match| old.settings() == new.settings() && positions(old) == positions(new);
            let alike = self.copies.iter().chain(&known).rfind(is_source);
            let source = alike.filter(|_| !event.is_in_the_game()).unwrap_or(&before.current);
            let origin = self.origins.get(source.id()).unwrap_or(source.id()).clone();
            self.origins.entry(new.id().clone()).or_insert(origin);
        }
    }
}

fn a_match_has_one_id_one_entry_and_one_row(event: &Event) {
    let Event { before, after, .. } = event;
    if event.is_in_the_game() && !event.has_split {
        assert_eq!(after.current.id(), before.current.id());
    }
    for matches in [&after.stored, &after.listed] {
        let ids: HashSet<&MatchId> = matches.iter().map(Match::id).collect();
        assert_eq!(ids.len(), matches.len());
    }
}

fn named([x, o]: [&str; 2], width: usize) -> Settings {
    let mut settings = two_people("").current().settings().clone();
    settings.rules = Rules::new(width, 3, 3).unwrap();
    settings.x.name = x.parse().ok();
    settings.o.name = o.parse().ok();
    settings
}

#[test]
fn the_five_rules_hold_whatever_two_programs_do() {
    let config = ProptestConfig {
        cases: 90,
        rng_seed: RngSeed::Fixed(30),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    };
    let counts = std::cell::RefCell::new(BTreeMap::new());
    let scripts = prop::collection::vec((0..2_usize, deeds()), 0..80);
    let result = TestRunner::new(config).run(&scripts, |script| {
        let mut world = World::new();
        for (who, deed) in &script {
            world.step(*who, deed);
        }
        for case in world.cases {
            *counts.borrow_mut().entry(case).or_insert(0) += 1;
        }
        Ok(())
    });
    result.unwrap();
    let counts = counts.into_inner();
    assert!(counts.len() == 6 && counts.values().all(|&count| count >= 5), "{counts:?}");
}
