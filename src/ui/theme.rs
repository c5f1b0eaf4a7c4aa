//! The look of a staff map of the thirties: ink on paper, under a dark rail.

use std::sync::{Arc, LazyLock};

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Shadow, Stroke,
    TextStyle, Visuals, vec2,
};

use crate::side::Side;

pub const PAPER: Color32 = Color32::from_rgb(243, 235, 214);
/// Cards and fields that lie on the paper.
pub const CARD: Color32 = Color32::from_rgb(252, 248, 235);
/// Alternate rows, wells and empty bars.
pub const SHADE: Color32 = Color32::from_rgb(229, 218, 190);
/// Hairlines on paper.
pub const LINE: Color32 = Color32::from_rgb(184, 170, 138);
pub const INK: Color32 = Color32::from_rgb(40, 35, 29);
/// Figures and symbols on a counter.
pub const PRINT: Color32 = Color32::from_rgb(255, 251, 240);
/// Secondary text on paper.
pub const FADED: Color32 = Color32::from_rgb(104, 93, 75);
/// The top bar, and the table that the map lies on.
pub const RAIL: Color32 = Color32::from_rgb(38, 35, 31);
/// What the window is cleared to.
pub const SEA: Color32 = Color32::from_rgb(190, 211, 206);
/// Secondary text on the rail.
pub const RAIL_FADED: Color32 = Color32::from_rgb(178, 167, 143);
/// What is selected, or is to be done now.
pub const GOLD: Color32 = Color32::from_rgb(248, 200, 70);
pub const GOOD: Color32 = Color32::from_rgb(52, 112, 66);
pub const CAUTION: Color32 = Color32::from_rgb(158, 104, 10);
pub const DANGER: Color32 = Color32::from_rgb(168, 42, 32);
pub const LINK: Color32 = Color32::from_rgb(28, 86, 138);

/// The bands that tell one command's counters from another's.
pub const COMMANDS: [(u8, u8, u8); 8] = [
    (246, 242, 230),
    (128, 216, 226),
    (160, 222, 130),
    (226, 176, 246),
    (255, 176, 122),
    (176, 190, 255),
    (255, 232, 130),
    (196, 190, 170),
];

/// A side's colour on paper and on its counters.
pub const fn side(side: Side) -> Color32 {
    match side {
        Side::Nationalist => Color32::from_rgb(36, 66, 112),
        Side::Republican => Color32::from_rgb(188, 58, 44),
    }
}

/// A side's colour on the rail.
pub const fn side_on_rail(side: Side) -> Color32 {
    match side {
        Side::Nationalist => Color32::from_rgb(160, 194, 240),
        Side::Republican => Color32::from_rgb(248, 160, 142),
    }
}

/// Whether a colour needs dark ink on it.
pub const fn is_light(colour: Color32) -> bool {
    colour.r() > 200 && colour.g() > 150
}

/// The size of running text, in points.
pub const BODY: f32 = 16.0;
/// The smallest size for a sentence.
pub const SMALL: f32 = 14.0;

static BOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));
static SERIF: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("serif".into()));
static ITALIC: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("italic".into()));

/// Running text.
pub fn sans(size: f32) -> FontId {
    FontId::proportional(size)
}

/// Figures and buttons.
pub fn bold(size: f32) -> FontId {
    FontId::new(size, BOLD.clone())
}

/// Headings and cities.
pub fn serif(size: f32) -> FontId {
    FontId::new(size, SERIF.clone())
}

/// Seas, districts and history.
pub fn italic(size: f32) -> FontId {
    FontId::new(size, ITALIC.clone())
}

/// The nearest of a few sizes, for text that zooms: every size in use fills some of the font atlas.
pub fn zoomed_size(size: f32) -> f32 {
    let step = match size {
        ..16.0 => 1.0,
        ..28.0 => 2.0,
        ..40.0 => 4.0,
        _ => 8.0,
    };
    ((size / step).round() * step).clamp(4.0, 56.0)
}

/// Installs fonts and style. They take effect from the next frame.
pub fn install(egui: &Context) {
    egui.set_fonts(fonts());
    egui.set_theme(egui::Theme::Light);
    egui.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // Letters that are never shown would double the font atlas.
        options.preload_font_glyphs = false;
    });
    egui.style_mut(|style| {
        style.visuals = on_paper();
        style.text_styles = [
            (TextStyle::Small, sans(SMALL - 1.0)),
            (TextStyle::Body, sans(BODY)),
            (TextStyle::Button, sans(BODY)),
            (TextStyle::Heading, serif(26.0)),
            (TextStyle::Monospace, FontId::monospace(SMALL)),
        ]
        .into();
        style.spacing.item_spacing = vec2(8.0, 6.0);
        style.spacing.button_padding = vec2(10.0, 5.0);
        style.spacing.interact_size.y = 20.0;
        // A menu is no taller than this.
        style.spacing.default_area_size.y = 600.0;
        style.spacing.icon_width = 17.0;
        style.spacing.icon_width_inner = 10.0;
        style.spacing.menu_margin = Margin::same(10);
        style.spacing.tooltip_width = 340.0;
        style.spacing.scroll =
            egui::style::ScrollStyle { foreground_color: true, ..egui::style::ScrollStyle::solid() };
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.35;
    });
}

fn fonts() -> FontDefinitions {
    macro_rules! font {
        ($file:literal) => {
            ($file, FontData::from_static(include_bytes!(concat!("../../assets/fonts/", $file))))
        };
    }
    let faces = [
        (FontFamily::Proportional, font!("LeagueSpartan-Regular.otf")),
        (BOLD.clone(), font!("LeagueSpartan-SemiBold.otf")),
        (SERIF.clone(), font!("OldStandard-Bold.ttf")),
        (ITALIC.clone(), font!("OldStandard-Italic.ttf")),
        (FontFamily::Monospace, font!("CourierPrime.otf")),
    ];
    let mut fonts = FontDefinitions::default();
    // egui's own fonts stand behind ours, for arrows, signs and other scripts.
    let fallbacks: Vec<String> = fonts.families.values().flatten().cloned().collect();
    for (family, (name, data)) in faces {
        // Old Standard keeps all its leading below the line, and would ride high beside everything else.
        let y_offset_factor = if name.starts_with("OldStandard") { 0.1 } else { 0.0 };
        let data = data.tweak(egui::FontTweak { y_offset_factor, ..egui::FontTweak::default() });
        fonts.font_data.insert(name.to_owned(), Arc::new(data));
        fonts.families.insert(family, std::iter::once(name.to_owned()).chain(fallbacks.clone()).collect());
    }
    fonts
}

/// The shadow of a sheet that lies on another.
pub const SHADOW: Shadow =
    Shadow { offset: [0, 3], blur: 12, spread: 0, color: Color32::from_black_alpha(70) };

fn on_paper() -> Visuals {
    let mut visuals = Visuals {
        panel_fill: PAPER,
        window_fill: CARD,
        window_stroke: Stroke::new(1.0, FADED),
        window_corner_radius: CornerRadius::same(3),
        menu_corner_radius: CornerRadius::same(3),
        window_shadow: SHADOW,
        popup_shadow: SHADOW,
        extreme_bg_color: CARD,
        faint_bg_color: SHADE.gamma_multiply(0.6),
        code_bg_color: SHADE,
        hyperlink_color: LINK,
        warn_fg_color: CAUTION,
        error_fg_color: DANGER,
        ..Visuals::light()
    };
    visuals.selection = egui::style::Selection { bg_fill: GOLD, stroke: Stroke::new(1.0, INK) };
    // A blinking cursor would keep the window drawing.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke.color = INK;
    paint_widgets(&mut visuals, INK, LINE, [SHADE, CARD]);
    visuals.widgets.active.fg_stroke.color = Color32::BLACK;
    visuals
}

/// The style of whatever stands on the rail.
pub fn on_rail() -> Visuals {
    let mut visuals = Visuals { dark_mode: true, panel_fill: RAIL, hyperlink_color: GOLD, ..on_paper() };
    let fills = [Color32::from_rgb(62, 57, 49), Color32::from_rgb(84, 77, 65)];
    paint_widgets(&mut visuals, PAPER, Color32::from_rgb(104, 96, 80), fills);
    visuals.extreme_bg_color = fills[0];
    visuals
}

fn paint_widgets(visuals: &mut Visuals, ink: Color32, line: Color32, [resting, hovered]: [Color32; 2]) {
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, visuals.panel_fill, line),
        (&mut widgets.inactive, resting, line),
        (&mut widgets.hovered, hovered, ink),
        (&mut widgets.active, hovered, ink),
        (&mut widgets.open, hovered, ink),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = Stroke::new(1.0, edge);
        widget.fg_stroke = Stroke::new(1.5, ink);
        widget.corner_radius = CornerRadius::same(3);
        widget.expansion = 0.0;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;
    use std::path::Path;

    use super::*;

    fn letters(path: &Path) -> BTreeSet<char> {
        match fs::read_dir(path) {
            Ok(folder) => folder.flat_map(|entry| letters(&entry.unwrap().path())).collect(),
            Err(_) => {
                fs::read_to_string(path).unwrap().chars().filter(|letter| !letter.is_control()).collect()
            }
        }
    }

    #[test]
    fn every_font_can_set_every_letter_that_the_game_shows() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let shown = [
            "assets/text",
            "scenario",
            "maps",
            "docs/es",
            "docs/rules.md",
            "docs/window.md",
            "docs/credits.md",
        ];
        let letters: BTreeSet<char> = shown.into_iter().flat_map(|path| letters(&root.join(path))).collect();
        let loaded = egui::text::Fonts::new(1.0, 2048, fonts());
        for font in [sans(BODY), bold(BODY), serif(BODY), italic(BODY), FontId::monospace(BODY)] {
            let missing: String =
                letters.iter().filter(|&&letter| !loaded.has_glyph(&font, letter)).collect();
            assert_eq!(missing, "", "{font:?}");
        }
    }
}
