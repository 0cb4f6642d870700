//! Lists whose moves are numbered. The numbers must not be played as squares.

use alloc::vec;
use alloc::vec::Vec;

use super::{joined_names, number, words};

/// Whether some of the numbers count the moves, or the turns of two moves.
pub(super) fn is_numbered(moves: &str) -> bool {
    starts_with_a_label(moves) || has_counters(moves, 1) || has_counters(moves, 2)
}

/// The moves of a numbered list, if none is a number. A number can then be nothing but a counter, as
/// long as they count up from the game's start and a name follows each.
pub(super) fn without_counters(moves: &str) -> Option<Vec<&str>> {
    let mut names = Vec::new();
    let mut last_counter = None;
    let mut awaits_name = false;
    for word in moves.split(['.', ')', ':']).flat_map(words) {
        let Some(counter) = number(word) else {
            names.extend(joined_names(word).unwrap_or(vec![word]));
            awaits_name = false;
            continue;
        };
        let is_next = last_counter.map_or(counter <= 1, |last| counter == last + 1);
        if !is_next || awaits_name {
            return None;
        }
        last_counter = Some(counter);
        awaits_name = true;
    }
    (!awaits_name).then_some(names)
}

/// Whether it starts as `1. b2`, `1.b2`, `1)` or `1:` does.
fn starts_with_a_label(moves: &str) -> bool {
    match moves.strip_prefix("1.") {
        Some(rest) => rest.starts_with(|c: char| c == ' ' || c.is_alphanumeric()),
        None => moves.starts_with("1)") || moves.starts_with("1:"),
    }
}

/// Whether a number that counts up comes before every so many moves.
///
/// `1 5 2 9` has such numbers too, but is four moves. So they also have to stand out:
///
/// ```text
/// 7. 5 8. 9      by their dots
/// 1 b2 2 c3      by being the only numbers
/// 1 5⏎2 9        by beginning the lines
/// ```
fn has_counters(moves: &str, moves_per_counter: usize) -> bool {
    let mut counters = Vec::new();
    let mut others: Vec<&str> = Vec::new();
    let mut turn_lengths = Vec::new();
    for turn in words(moves).chunks(1 + moves_per_counter) {
        counters.push(turn[0]);
        others.extend(&turn[1..]);
        turn_lengths.push(turn.len());
    }
    if others.is_empty() || !count_up(&counters) {
        return false;
    }

    let has_dot = |word: &&str| word.ends_with('.');
    let stand_out_by_dots = counters.iter().all(has_dot) && !others.iter().any(has_dot);
    if counters[0] == "1." && !moves.contains(',') {
        return stand_out_by_dots;
    }
    // Anything less plain takes a second counter, with a move after it.
    if others.len() <= moves_per_counter {
        return false;
    }
    if counters[0] != "1" {
        return stand_out_by_dots;
    }
    let are_the_only_numbers = others.iter().all(|word| word.starts_with(char::is_alphabetic));
    are_the_only_numbers || words_per_line(moves) == turn_lengths
}

/// Whether each word is the number after the one before it.
fn count_up(words: &[&str]) -> bool {
    let number = |word: &str| number(word.trim_end_matches('.'));
    words.windows(2).all(|pair| match (number(pair[0]), number(pair[1])) {
        (Some(one), Some(next)) => one.checked_add(1) == Some(next),
        _ => false,
    })
}

/// It leaves out blank lines.
fn words_per_line(text: &str) -> Vec<usize> {
    let counts = text.lines().map(|line| words(line).len());
    counts.filter(|&count| count > 0).collect()
}
