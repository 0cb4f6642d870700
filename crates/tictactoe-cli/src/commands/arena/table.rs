//! A tournament's rows as text, with their ranking and their notes.

use std::ops::RangeInclusive;

use serde_json::json;
use tictactoe_core::{Mark, Outcome, Rules, Tally};

use super::tournament::Row;
use crate::bots::{ASSUMPTION, BotName};
use crate::columns::columns;
use crate::commands::replay;

const TIE: &str = "\n\nBots that tie may differ where these games never went. To tell them apart,\n\
    `tictactoe audit` asks about every position, on a board of up to 16 squares.";

pub struct Table<'a> {
    bots: &'a [BotName],
    rules: Rules,
    /// The width of the longest name.
    width: usize,
    rows: Vec<Row>,
}

impl<'a> Table<'a> {
    pub fn new(bots: &'a [BotName], rules: Rules) -> Table<'a> {
        let width = bots.iter().map(|bot| bot.to_string().chars().count()).max().unwrap_or(0);
        Table { bots, rules, width, rows: Vec::new() }
    }

    /// Takes a row and gives its line, with the heading above the first.
    pub fn add(&mut self, row: Row) -> String {
        let heading = if self.rows.is_empty() { self.heading(row.tally) } else { String::new() };
        let cells = shares(&row).map(|(share, interval)| {
            let interval =
                interval.map(|i| format!(" ({:.1}-{:.1})", 100.0 * i.start(), 100.0 * i.end()));
            percent(share) + &interval.map(|text| format!("{text:<14}")).unwrap_or_default()
        });
        let ([x, o], width) = (row.pairing.map(|place| &self.bots[place]), self.width);
        let mut line = format!("{heading}{x:width$}  {o:width$}  {}", cells.join(" "));
        if row.forfeits > 0.0 {
            line += &format!(" {} by forfeit", percent(row.forfeits));
        }
        self.rows.push(row);
        line.trim_end().to_owned()
    }

    fn heading(&self, tally: Option<Tally>) -> String {
        let (method, cell) = match tally {
            Some(tally) => (format!("{} games a pairing, with 95% intervals", tally.games()), 21),
            None => ("exact odds".to_owned(), 7),
        };
        let titles =
            ["X wins", "Draws", "O wins"].map(|title| format!("{:<cell$}", format!("{title:>7}")));
        let (rules, width, titles) = (self.rules, self.width, titles.join(" "));
        format!("{rules}: {method}\n\n{:width$}  {:width$}  {}\n", "X", "O", titles.trim_end())
    }

    pub fn json(&self, row: &Row) -> String {
        let [x_wins, draws, o_wins] =
            shares(row).map(|(_, interval)| interval.map(RangeInclusive::into_inner));
        let object = json!({
            "x": self.bots[row.pairing[0]].typed,
            "o": self.bots[row.pairing[1]].typed,
            "x_wins": row.odds.x_wins,
            "draws": row.odds.draws,
            "o_wins": row.odds.o_wins,
            "forfeits": row.forfeits,
            "games": row.tally.map(Tally::games),
            "intervals": row.tally.map(|_| json!({ "x_wins": x_wins, "draws": draws, "o_wins": o_wins })),
            "assumes_same_play": row.assumed.contains(&true),
        });
        object.to_string()
    }

    /// The paragraphs that follow the last row.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        for (place, bot) in self.bots.iter().enumerate() {
            let seats = || self.seats(place);
            if let Some(failure) = seats().find_map(|(row, side)| row.failures[side].as_ref()) {
                let failure = failure.to_string().replace('\n', "\n  ");
                notes.push(format!("{bot} forfeited, first when {failure}"));
            }
            if let Some((row, side, game)) =
                seats().find_map(|(row, side)| Some((row, side, row.losses[side].as_ref()?)))
            {
                let (mark, winner) = ([Mark::X, Mark::O][side], &self.bots[row.pairing[1 - side]]);
                notes.push(format!(
                    "{bot} lost as {mark} to {winner}:\n  {}",
                    replay::command(game)
                ));
            }
        }
        notes.extend(self.assumption());
        notes
    }

    /// One note, however many programs it holds for.
    fn assumption(&self) -> Option<String> {
        let is_assumed = |&place: &usize| self.seats(place).any(|(row, side)| row.assumed[side]);
        let who = match Vec::from_iter((0..self.bots.len()).filter(is_assumed))[..] {
            [] => return None,
            [place] => self.bots[place].to_string(),
            _ => "More than one program".into(),
        };
        Some(format!("{who} {ASSUMPTION}\nIf it has chance of its own, add --games 1000."))
    }

    /// The rows of the bot at `place`, each with 0 if it plays X there and 1 if O.
    fn seats(&self, place: usize) -> impl Iterator<Item = (&Row, usize)> {
        self.rows
            .iter()
            .filter_map(move |row| Some((row, row.pairing.iter().position(|&p| p == place)?)))
    }

    /// The bots by their mean score over their pairings. Those that print the same share a rank.
    pub fn ranking(&self) -> String {
        let standing = |(place, bot)| {
            let mean = |share: fn(&Row, usize) -> f64| {
                let sum: f64 = self.seats(place).map(|(row, side)| share(row, side)).sum();
                sum / self.seats(place).count() as f64
            };
            let wins = mean(|row, side| [row.odds.x_wins, row.odds.o_wins][side]);
            let losses = mean(|row, side| [row.odds.o_wins, row.odds.x_wins][side]);
            let draws = mean(|row, _| row.odds.draws);
            (bot, [wins + draws / 2.0, wins, draws, losses])
        };
        let mut standings: Vec<(&BotName, [f64; 4])> =
            self.bots.iter().enumerate().map(standing).collect();
        standings.sort_by(|(_, a), (_, b)| b[0].total_cmp(&a[0]));

        let mut lines =
            vec![["Rank", "Bot", "  Score", "   Wins", "  Draws", " Losses"].map(String::from)];
        let mut advice = "";
        for (rank, (bot, shares)) in (1..).zip(standings) {
            let [score, wins, draws, losses] = shares.map(percent);
            let tied = lines.last().filter(|above| above[2] == score);
            if tied.is_some_and(|above| above[1] != bot.to_string()) {
                advice = TIE;
            }
            let rank = tied.map_or(format!("{rank:4}"), |above| above[0].clone());
            lines.push([rank, bot.to_string(), score, wins, draws, losses]);
        }
        format!("Ranking, with a draw as half a win:\n\n{}{advice}", columns(&lines))
    }
}

/// For X's wins, the draws and O's wins: the share, and its interval if it was sampled.
fn shares(row: &Row) -> [(f64, Option<RangeInclusive<f64>>); 3] {
    let interval = |outcome| row.tally.map(|tally| tally.interval(outcome));
    [
        (row.odds.x_wins, interval(Outcome::Win(Mark::X))),
        (row.odds.draws, interval(Outcome::Draw)),
        (row.odds.o_wins, interval(Outcome::Win(Mark::O))),
    ]
}

fn percent(share: f64) -> String {
    format!("{:>6.1}%", 100.0 * share)
}
