//! The colours and sizes of the light and dark themes.

use eframe::egui::{Color32, Context, FontId, Stroke, Style, TextStyle, Theme, Ui, vec2};
use tictactoe_core::Mark;

use crate::preferences::Shade;

pub struct Palette {
    pub background: Color32,
    /// Squares, cards and forms.
    pub surface: Color32,
    pub button: Color32,
    pub text: Color32,
    pub faint: Color32,
    pub problem: Color32,
    pub hint: Color32,
    // Blue and orange stay apart in the common kinds of colour blindness.
    x: Color32,
    o: Color32,
}

pub const LIGHT: Palette = Palette {
    background: Color32::from_rgb(224, 229, 239),
    surface: Color32::WHITE,
    button: Color32::from_rgb(200, 208, 225),
    text: Color32::from_rgb(20, 26, 40),
    faint: Color32::from_rgb(84, 93, 114),
    problem: Color32::from_rgb(180, 28, 44),
    hint: Color32::from_rgb(16, 140, 90),
    x: Color32::from_rgb(36, 104, 224),
    o: Color32::from_rgb(208, 90, 12),
};

const DARK: Palette = Palette {
    background: Color32::from_rgb(20, 24, 34),
    surface: Color32::from_rgb(38, 44, 60),
    button: Color32::from_rgb(53, 61, 83),
    text: Color32::from_rgb(238, 241, 248),
    faint: Color32::from_rgb(156, 166, 188),
    problem: Color32::from_rgb(255, 138, 142),
    hint: Color32::from_rgb(84, 214, 152),
    x: Color32::from_rgb(98, 168, 255),
    o: Color32::from_rgb(255, 166, 82),
};

impl Palette {
    pub fn of(ui: &Ui) -> &'static Palette {
        if ui.visuals().dark_mode { &DARK } else { &LIGHT }
    }

    pub fn mark(&self, mark: Mark) -> Color32 {
        if mark == Mark::X { self.x } else { self.o }
    }

    /// The surface with a wash of `colour`.
    pub fn tinted(&self, colour: Color32, amount: f32) -> Color32 {
        self.surface.lerp_to_gamma(colour, amount)
    }

    fn apply(&self, style: &mut Style) {
        for (text, size) in
            [(TextStyle::Body, 14.0), (TextStyle::Button, 14.0), (TextStyle::Heading, 22.0)]
        {
            style.text_styles.insert(text, FontId::proportional(size));
        }
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(6.0, 6.0);
        style.spacing.button_padding = vec2(8.0, 5.0);
        style.spacing.interact_size.y = 28.0;

        let visuals = &mut style.visuals;
        visuals.panel_fill = self.background;
        visuals.window_fill = self.surface;
        visuals.extreme_bg_color = self.background;
        visuals.weak_text_color = Some(self.faint);
        visuals.selection.bg_fill = self.tinted(self.x, 0.25);
        visuals.selection.stroke = Stroke::new(1.5, self.text);
        visuals.hyperlink_color = self.x;
        visuals.slider_trailing_fill = true;
        // A blinking cursor would keep an idle window drawing.
        visuals.text_cursor.blink = false;

        // Blue is for what is chosen, so the pointer only shades a button.
        let widgets = &mut visuals.widgets;
        widgets.noninteractive.fg_stroke.color = self.text;
        for (widget, glow) in [
            (&mut widgets.inactive, 0.0),
            (&mut widgets.hovered, 0.1),
            (&mut widgets.open, 0.1),
            (&mut widgets.active, 0.2),
        ] {
            widget.bg_fill = self.button.lerp_to_gamma(self.text, glow);
            widget.weak_bg_fill = widget.bg_fill;
            widget.fg_stroke.color = self.text;
            widget.corner_radius = 7.into();
        }
        widgets.hovered.bg_stroke = Stroke::NONE;
    }
}

pub fn install(ctx: &Context, chosen: Option<Shade>) {
    if let Some(shade) = chosen {
        set(ctx, shade);
    }
    ctx.style_mut_of(Theme::Light, |style| LIGHT.apply(style));
    ctx.style_mut_of(Theme::Dark, |style| DARK.apply(style));
    // As long as most desktops allow.
    ctx.options_mut(|options| options.input_options.max_double_click_delay = 0.5);
    // A stroke that snapped to pixels would slip off its round ends.
    ctx.tessellation_options_mut(|options| options.round_line_segments_to_pixels = false);
}

pub fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER).size().x
}

/// Changes to the other theme, and returns it.
pub fn switch(ctx: &Context) -> Shade {
    let other = if ctx.theme() == Theme::Dark { Shade::Light } else { Shade::Dark };
    set(ctx, other);
    other
}

fn set(ctx: &Context, shade: Shade) {
    ctx.set_theme(if shade == Shade::Dark { Theme::Dark } else { Theme::Light });
}
