//! The rows of the list of recent matches.

use eframe::egui::style::ScrollStyle;
use eframe::egui::{Align, Button, Layout, ScrollArea, Ui};
use tictactoe_match::{Controller, Damaged, Recent};

use super::theme::Palette;

/// How many rows the list opens with, so that thousands of matches do not hold it up.
const FIRST_ROWS: usize = 200;

pub struct List {
    rows: Vec<Result<Recent, Damaged>>,
    has_more: bool,
}

/// A row that was pressed.
pub enum Pressed {
    Resume(Recent),
    Delete(Recent),
}

impl List {
    pub fn of(controller: &Controller) -> List {
        List::up_to(FIRST_ROWS, controller)
    }

    fn up_to(most: usize, controller: &Controller) -> List {
        let mut all = controller.recent();
        List { rows: all.by_ref().take(most).collect(), has_more: all.next().is_some() }
    }

    pub fn show(&mut self, ui: &mut Ui, controller: &Controller) -> Option<Pressed> {
        let mut pressed = None;
        // A floating bar would cover the ends of the rows.
        ui.spacing_mut().scroll = ScrollStyle::solid();
        ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.spacing_mut().interact_size.y = 0.0;
            for row in &self.rows {
                match row {
                    Ok(recent) => pressed = show_row(ui, recent).or(pressed.take()),
                    Err(damaged) => {
                        _ = ui.colored_label(Palette::of(ui).problem, format!("{damaged}."))
                    }
                }
                ui.add_space(12.0);
            }
            if self.has_more && ui.button("Show older matches").clicked() {
                *self = List::up_to(5 * self.rows.len(), controller);
            }
        });
        pressed
    }
}

fn show_row(ui: &mut Ui, recent: &Recent) -> Option<Pressed> {
    let button = Button::new(recent.to_string()).selected(recent.is_present()).wrap();
    let resume = ui.with_layout(Layout::top_down_justified(Align::Min), |ui| ui.add(button)).inner;
    let delete = ui.horizontal(|ui| {
        let note = if recent.is_present() { " (this one)" } else { "" };
        ui.weak(format!("{}{note}", recent.details()));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.link("Delete")).inner
    });
    let delete = delete.inner.accessible_name(format!("Delete {recent}"));
    if resume.gained_focus() || delete.gained_focus() {
        resume.union(delete.clone()).scroll_to_me(None);
    }
    if resume.clicked() {
        return Some(Pressed::Resume(recent.clone()));
    }
    delete.clicked().then(|| Pressed::Delete(recent.clone()))
}
