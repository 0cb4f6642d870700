//! Draws random boards in each form, with random signs, padding, labels, frames and line ends.
//!
//! A few drawings of other shapes look exactly like a square board in another style, and the square
//! one wins. Those styles are kept for square boards, unless the choices are careless.

use tictactoe_core::{Board, Dice, Mark, Rules, Square};

type Draw = fn(&Board, &mut Choices) -> String;

pub const FORMS: [(&str, Draw); 7] = [
    ("plain", plain),
    ("labelled", labelled),
    ("grid", grid),
    ("table", table),
    ("markdown", markdown),
    ("array", array),
    ("boxes", boxes),
];

pub struct Choices {
    dice: Dice,
    is_careless: bool,
}

impl Choices {
    pub fn seeded(seed: u64) -> Choices {
        Choices { dice: Dice::seeded(seed), is_careless: false }
    }

    pub fn careless(self) -> Choices {
        Choices { is_careless: true, ..self }
    }

    fn allows_any_style(&self, board: &Board) -> bool {
        self.is_careless || is_square(board)
    }

    pub fn below(&mut self, count: usize) -> usize {
        let square = self.dice.pick(Rules::sized(20, 20).unwrap().squares()).unwrap();
        (square.row() * 20 + square.column()) % count
    }

    pub fn one<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    /// Half are square, and most are small.
    pub fn board(&mut self) -> Board {
        let most = self.one(&[3, 4, 5, 5, 6, 20]);
        let (width, other) = (self.below(most - 1) + 2, self.below(most) + 1);
        let (width, height) = self.one(&[(width, width), (3, 3), (width, other), (other, width)]);
        let rules = Rules::new(width, height, width.max(height)).unwrap();
        let mut board = Board::with_rules(rules, Mark::X);
        // A full board needs care: `X O⏎O O⏎X X` is also 3×3, with a blank column.
        for _ in 0..self.below(width * height + usize::from(self.allows_any_style(&board))) {
            if let Some(square) = self.dice.pick(board.legal_moves()) {
                board.play(square).unwrap();
            }
        }
        board
    }

    /// The drawing with blank lines around it, its line length, and any line ends.
    pub fn pasted(&mut self, drawing: &str, board: &Board) -> String {
        let (before, after) = (self.one(&["", "\n", "\u{feff}"]), self.one(&["", "\n", "\n\n"]));
        let text = format!("{before}{drawing}{after}\nline={}", board.rules().line());
        text.replace('\n', self.one(&["\n", "\r\n"]))
    }

    /// The sign of each square. `#` among the `empties` stands for the squares' own numbers.
    fn signs(&mut self, board: &Board, empties: &[&str]) -> Vec<Vec<String>> {
        let (rules, empty, from) = (board.rules(), self.one(empties), self.below(2));
        let [x, o] = self.one(&[["X", "O"], ["X", "O"], ["x", "o"], ["❌", "⭕"]]);
        let sign = |column, row| match board.get(Square::new(column, row).unwrap()) {
            Some(Mark::X) => x.to_owned(),
            Some(Mark::O) => o.to_owned(),
            None if empty == "#" && self.allows_any_style(board) => {
                (from + row * rules.width() + column).to_string()
            }
            None => empty.replace('#', "."),
        };
        (0..rules.height()).map(|r| (0..rules.width()).map(|c| sign(c, r)).collect()).collect()
    }

    /// Labels for the columns and for the rows, by which the top left square comes first.
    fn labels(&mut self, board: &Board) -> (Vec<String>, Vec<String>) {
        let from = |first: usize, count| (first..).take(count).map(|n| n.to_string()).collect();
        let letters = |first: char, count| (first..).take(count).map(String::from).collect();
        let (width, height) = (board.rules().width(), board.rules().height());
        match self.below(5) {
            0 if width > 1 => (from(0, width), from(0, height)),
            1 if width > 1 => (from(1, width), from(1, height)),
            2 if width > 1 => (letters('A', width), from(1, height)),
            3 => (letters('a', width), letters('A', height)),
            _ => (letters('a', width), from(1, height)),
        }
    }

    /// As an editor may leave the lines, if the board is square.
    fn lines(&mut self, board: &Board, lines: Vec<String>) -> String {
        let (indent, trims) = (self.one(&["", "", " ", "    "]), self.below(2) == 0);
        let is_untidy = self.is_careless || (is_square(board) && board.rules().width() > 2);
        let line = |line: &String| match is_untidy {
            true => format!("{indent}{}", if trims { line.trim_end() } else { line }),
            false => line.clone(),
        };
        lines.iter().map(line).collect::<Vec<_>>().join("\n")
    }
}

fn is_square(board: &Board) -> bool {
    board.rules().width() == board.rules().height()
}

fn join(rows: &[Vec<String>], [before, between, after]: [&str; 3]) -> Vec<String> {
    rows.iter().map(|row| format!("{before}{}{after}", row.join(between))).collect()
}

fn plain(board: &Board, choices: &mut Choices) -> String {
    let gap = choices.one(&["", " ", "  ", ",", ", ", ";", "\t"]);
    let empties: &[&str] = match gap {
        _ if board.rules().width() == 1 => &[".", "_"],
        "" | " " if choices.allows_any_style(board) => &[".", "_", "-", "b", "⬜", " "],
        "" | " " | "  " => &[".", "_", "-", "b", "⬜"],
        _ => &[".", "-", "e", "#", "", "null"],
    };
    let rows = join(&choices.signs(board, empties), ["", gap, ""]);
    let end = choices.one(&["\n", "/"]);
    rows.join(end) + if rows.len() == 1 || end == "/" { "/" } else { "" }
}

fn labelled(board: &Board, choices: &mut Choices) -> String {
    let rows = choices.signs(board, &[".", ".", "_", " ", "·"]);
    let pad = choices.one(&[2, 3, 4]).max(if rows[0].len() > 9 { 3 } else { 0 });
    let line = |label: &str, row: &[String]| {
        row.iter().fold(format!("{label:>2}"), |line, sign| format!("{line}{sign:>pad$}"))
    };
    let (header, labels) = choices.labels(board);
    let mut lines: Vec<_> = labels.iter().zip(&rows).map(|(label, row)| line(label, row)).collect();
    if choices.below(4) == 0 {
        lines.reverse();
    }
    lines.insert(0, line("", &header));
    choices.lines(board, lines)
}

fn grid(board: &Board, choices: &mut Choices) -> String {
    let rows = choices.signs(board, &[" ", " ", ".", "#"]);
    let (width, pad) = (rows[0].len(), choices.one(&["", " "]));
    let [edge, bar, corner, cross, stroke] = choices.one(&[
        ["|", "|", "+", "+", "-"],
        ["|", "|", "-", "-", "-"],
        ["|", "||", "-", "--", "-"],
        ["│", "│", "┼", "┼", "─"],
        ["", "|", "", "+", "-"],
        ["", "|", "", "=", "="],
    ]);
    let pad = if bar == "||" && !choices.allows_any_style(board) { " " } else { pad };
    let (edge, pad) = if width == 1 { ("|", "") } else { (edge, pad) };
    let [before, between, after] =
        [format!("{edge}{pad}"), format!("{pad}{bar}{pad}"), format!("{pad}{edge}")];
    let mut lines = join(&rows, [&before, &between, &after]);
    let mut rule = vec![stroke.repeat(1 + 2 * pad.len()); width].join(cross);
    rule = format!("{corner}{rule}{corner}");

    let mut top = None;
    if choices.below(3) == 0 && width > 1 {
        let (header, labels) = choices.labels(board);
        lines =
            labels.iter().zip(lines).map(|(label, line)| format!("{label:>2} {line}")).collect();
        top = Some(format!("    {}", header.join("   ")));
        rule = format!("   {rule}");
    }
    if choices.below(3) > 0 {
        lines = lines.into_iter().flat_map(|line| [rule.clone(), line]).skip(1).collect();
    }
    if !edge.is_empty() && choices.below(2) == 0 {
        lines = [vec![rule.clone()], lines, vec![rule]].concat();
    }
    choices.lines(board, top.into_iter().chain(lines).collect())
}

/// As table printers draw: each column is as wide as what it holds, so an empty one is narrower.
fn table(board: &Board, choices: &mut Choices) -> String {
    let style = choices.one(&[
        (["| ", " | ", " |"], ["+-", "-+-", "-+"], "-"),
        (["│ ", " │ ", " │"], ["├─", "─┼─", "─┤"], "─"),
        (["| ", " | ", " |"], ["|=", "=|=", "=|"], "="),
        (["", "  ", ""], ["", "  ", ""], "="),
        (["", "  ", ""], ["", "  ", ""], "-"),
    ]);
    let (bars, crossings, stroke) = style;
    let is_framed = !bars[0].is_empty();
    let empties: &[&str] =
        match (is_framed, choices.allows_any_style(board) && board.rules().width() > 2) {
            (true, _) if board.rules().width() > 1 => &["", "", ".", "-", "_"],
            (false, true) => &[".", "-", "_"],
            _ => &["."],
        };
    let mut rows = choices.signs(board, empties);
    let mut strokes = Vec::new();
    for column in 0..rows[0].len() {
        let width = rows.iter().map(|row| row[column].chars().count()).max().unwrap();
        rows.iter_mut().for_each(|row| row[column] = format!("{:width$}", row[column]));
        strokes.push(stroke.repeat(width));
    }

    let rule = join(&[strokes], crossings).concat();
    let rules_each_row = is_framed && choices.below(2) == 0;
    let mut lines = vec![rule.clone()];
    for line in join(&rows, bars) {
        lines.push(line);
        lines.extend(rules_each_row.then(|| rule.clone()));
    }
    lines.extend((!rules_each_row).then_some(rule));
    choices.lines(board, lines)
}

fn markdown(board: &Board, choices: &mut Choices) -> String {
    let mut rows = choices.signs(board, &[" ", " ", ".", "-"]);
    let mut top = vec![" ".to_owned(); rows[0].len()];
    if !choices.allows_any_style(board) || choices.below(2) == 0 {
        let (header, labels) = choices.labels(board);
        top = [vec![String::new()], header].concat();
        for (label, row) in labels.into_iter().zip(&mut rows) {
            row.insert(0, label);
        }
    }
    let rule = vec![choices.one(&["---", ":-:", ":---:", "-"]).to_owned(); top.len()];
    let style = choices.one(&[["| ", " | ", " |"], ["|", "|", "|"]]);
    choices.lines(board, join(&[vec![top, rule], rows].concat(), style))
}

fn array(board: &Board, choices: &mut Choices) -> String {
    let (quote, empties): (&str, &[&str]) = choices.one(&[
        ("'", &["", " ", "-", "#"][..]),
        ("\"", &["", " ", "b"]),
        ("", &["_", ".", "None", "null", "#"]),
    ]);
    let [open, close] = choices.one(&[["[", "]"], ["{", "}"], ["(", ")"]]);
    let gap = choices.one(&[",", ", ", " "]);
    let style =
        [format!("{open}{quote}"), format!("{quote}{gap}{quote}"), format!("{quote}{close}")];
    let rows = choices.signs(board, empties);
    let style = style.each_ref().map(String::as_str);
    if is_square(board) && choices.below(3) == 0 {
        return join(&[rows.concat()], style).concat();
    }
    format!(
        "{open}{}{close}",
        join(&rows, style).join(&format!("{gap}{}", choices.one(&["", "\n "])))
    )
}

fn boxes(board: &Board, choices: &mut Choices) -> String {
    let style = choices.one(&[["[", "][", "]"], ["[", "] [", "]"], ["[ ", " ][ ", " ]"]]);
    let empties: &[&str] = if board.rules().width() > 1 { &[" ", " ", "_", "#"] } else { &["_"] };
    let rows = choices.signs(board, empties);
    choices.lines(board, join(&rows, style))
}
