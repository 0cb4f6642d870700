//! The fields of the form for the players and the board.

use eframe::egui::{Key, Response, Slider, TextEdit, Ui, vec2};
use tictactoe_core::{Mark, Rules};
use tictactoe_match::{First, Name, NamedBoard, Player, Setup};

use super::{row, shapes};

const STARTS: [(&str, First); 3] = [
    ("X starts", First::Always(Mark::X)),
    ("O starts", First::Always(Mark::O)),
    ("Take turns to start", First::Alternate),
];

/// Tells whether Enter was pressed in a field.
pub fn show(ui: &mut Ui, setup: &mut Setup) -> bool {
    let settings = setup.settings();
    let players = Vec::from_iter(Player::all().map(|player| (player.title(), player)));
    let mut fields = Vec::new();
    for (index, mark) in [Mark::X, Mark::O].into_iter().enumerate() {
        ui.horizontal(|ui| {
            shapes::inline_mark(ui, mark, 16.0);
            let field = text_field(&mut setup.names[index]).char_limit(Name::MAX_CHARS);
            let field = ui.add(field.hint_text(settings.default_name(mark)));
            fields.push(field.accessible_name(format!("Name of {mark}")));
        });
        let explain = |button: Response, face: &str, player: Player| {
            let tooltip = player.description(settings.rules);
            button.on_hover_text(tooltip).accessible_name(format!("{mark} is {face}"))
        };
        let chosen = row::choose(ui, &players, Some(settings.seat(mark).player), explain);
        setup.players[index] = chosen.or(setup.players[index]);
    }
    let first = row::choose(ui, &STARTS, Some(settings.first), |button, _, _| button);
    setup.first = first.or(setup.first);

    let boards = Vec::from_iter(NamedBoard::ALL.iter().map(|board| (board.title(), board.rules())));
    if let Some(rules) = row::choose(ui, &boards, Some(settings.rules), |button, _, _| button) {
        setup.width = rules.width();
        setup.height = rules.height();
        setup.line = None;
    }
    fields.push(slider(ui, "Width", &mut setup.width, Rules::MAX_SIDE));
    fields.push(slider(ui, "Height", &mut setup.height, Rules::MAX_SIDE));
    let mut line = setup.settings().rules.line();
    let line_slider = slider(ui, "Line", &mut line, setup.width.max(setup.height));
    if line_slider.changed() {
        setup.line = Some(line);
    }
    fields.iter().chain([&line_slider]).any(was_entered)
}

fn slider(ui: &mut Ui, name: &str, value: &mut usize, most: usize) -> Response {
    let row = ui.horizontal(|ui| {
        let label = ui.label(name);
        ui.add_space(50.0 - label.rect.width());
        ui.spacing_mut().slider_width = ui.available_width() - 48.0;
        ui.add(Slider::new(value, 1..=most)).labelled_by(label.id)
    });
    row.inner
}

pub fn text_field(text: &mut String) -> TextEdit<'_> {
    TextEdit::singleline(text).margin(vec2(8.0, 6.0)).desired_width(f32::INFINITY)
}

pub fn was_entered(field: &Response) -> bool {
    (field.lost_focus() || field.has_focus())
        && field.ctx.input(|input| input.key_pressed(Key::Enter))
}
