//! `pivotbot render`: pictures, contact sheets and GIFs.

use std::{fs, io::Write, process::Stdio};

use tiny_skia::Pixmap;

use crate::support::{in_project, program, ron, run};

const EXAMPLE: &str = "RR.##\n...#.\n.#.##\n##..#\n....G";
const PACK: &str = r#"Pack(levels: [Level(map: ["RR.G"]), Level(map: ["RR#G"])])"#;
/// The time of one move in a GIF, in hundredths of a second.
const MOVE_TIME: u32 = 29;

/// What `render` wrote to its standard output, and how it ended.
struct Rendered {
    status: i32,
    bytes: Vec<u8>,
    err: String,
}

impl Rendered {
    fn png(&self) -> Pixmap {
        Pixmap::decode_png(&self.bytes).expect(&self.err)
    }

    fn svg(&self) -> &str {
        str::from_utf8(&self.bytes).unwrap()
    }

    fn gif_frames(&self) -> Vec<gif::Frame<'static>> {
        gif::Decoder::new(&self.bytes[..]).unwrap().into_iter().map(Result::unwrap).collect()
    }

    /// The text of each label of the SVG.
    fn labels(&self) -> Vec<&str> {
        let elements = self.svg().lines().filter_map(|line| line.strip_suffix("</text>"));
        elements.map(|element| element.split_once('>').unwrap().1).collect()
    }
}

fn render(input: &str, options: &str) -> Rendered {
    let mut command = program();
    command.args(["render", "-", "-o", "-"]).args(options.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // This may fail, since a command that refuses its arguments never reads its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let err = String::from_utf8(output.stderr).unwrap();
    Rendered { status: output.status.code().unwrap(), bytes: output.stdout, err }
}

fn case(name: &str) -> String {
    fs::read_to_string(in_project("tests/cases/found").join(name)).unwrap()
}

fn colour_at(png: &Pixmap, x: u32, y: u32) -> [u8; 3] {
    let pixel = png.pixel(x, y).unwrap();
    [pixel.red(), pixel.green(), pixel.blue()]
}

/// Returns a corridor that folds back on itself, whose par is about 100 for each of `turns`.
fn switchback(turns: usize) -> String {
    let open = ".".repeat(100);
    let mut rows = vec![format!("RR{}", &open[2..]), open.clone()];
    for turn in 0..turns {
        let wall = "#".repeat(98);
        rows.push(if turn % 2 == 0 { format!("{wall}..") } else { format!("..{wall}") });
        rows.extend([open.clone(), open.clone()]);
    }
    rows.push(format!("G{}", "#".repeat(99)));
    ron(&rows)
}

#[test]
fn a_level_is_an_island_in_a_blue_sea_and_for_print_a_board_on_white() {
    let [red, _, blue] = colour_at(&render(EXAMPLE, "").png(), 0, 0);
    assert!(blue > 3 * red);

    const MARGIN: u32 = 26;
    const CELL: u32 = 64;
    let print = render(EXAMPLE, "--theme print").png();
    assert_eq!(print.width(), 5 * CELL + 2 * MARGIN);
    assert_eq!(colour_at(&print, 0, 0), [255; 3]);
    let goal_ring = colour_at(&print, MARGIN + 4 * CELL + 7, MARGIN + 4 * CELL + CELL / 2);
    assert!(goal_ring[1] > 2 * goal_ring[0]);
    assert_eq!(colour_at(&render(PACK, "--theme print").png(), 0, 0), [255; 3]);
}

#[test]
fn the_name_of_the_output_chooses_the_format_in_any_case_and_an_unknown_one_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let start_of = |name: &str| {
        let path = folder.path().join(name);
        let status = run(&["render", "-", "-o", path.to_str().unwrap()], "RR.G").status;
        (status, fs::read(path).map(|bytes| bytes[..4].to_vec()).ok())
    };
    assert_eq!(start_of("a.PNG"), (0, Some(b"\x89PNG".into())));
    assert_eq!(start_of("a.svg"), (0, Some(b"<svg".into())));
    assert_eq!(start_of("a.gif"), (0, Some(b"GIF8".into())));
    assert_eq!(start_of("a.jpg"), (2, None));
}

#[test]
fn size_is_the_exact_width_of_any_picture() {
    for input in [EXAMPLE, PACK, &switchback(2)] {
        for options in ["", "--theme print --coordinates"] {
            for width in [100, 777] {
                let png = render(input, &format!("--size {width} {options}")).png();
                assert_eq!(png.width(), width, "{input} {options}");
            }
        }
    }
    assert_eq!(render(EXAMPLE, "--size 301 --format gif").gif_frames()[0].width, 301);
}

#[test]
fn a_size_past_the_limits_is_refused() {
    for options in ["--size 99", "--size 16001", "--size 16000", "--size 16000 --format gif"] {
        let rendered = render(EXAMPLE, options);
        assert_eq!((rendered.status, rendered.bytes.len()), (2, 0), "{options}");
        assert!(rendered.err.contains("--size"), "{}", rendered.err);
    }
}

#[test]
fn coordinates_number_every_column_and_row_from_one_or_only_some_where_cells_are_tiny() {
    let svg = render("RR.\n..G", "--coordinates --format svg");
    assert_eq!(svg.labels(), ["1", "2", "3", "1", "2"]);
    let svg = render(&switchback(2), "--coordinates --size 400 --format svg");
    assert_eq!(svg.labels()[..3], ["10", "20", "30"]);
}

#[test]
fn an_svg_has_an_escaped_title_and_a_number_for_each_move() {
    let svg = render(r#"Level(name: "<b>&", map: ["RR.G"])"#, "--solution --format svg");
    assert!(svg.svg().contains("<title>&lt;b&gt;&amp;</title>"));
    assert_eq!(svg.labels(), ["2", "1"]);
}

#[test]
fn a_picture_of_a_board_full_of_goals_has_one_shape_per_row() {
    let first_row = format!("RR{}\n", "G".repeat(298));
    let other_row = format!("{}\n", "G".repeat(300));
    let svg = render(&(first_row + &other_row.repeat(299)), "--format svg");
    assert!((300..320).contains(&svg.svg().matches("<rect").count()));
}

#[test]
fn a_sheet_shows_par_unless_that_is_left_out() {
    let has_par = |options: &str| render(PACK, options).labels().contains(&"par 2");
    assert!(has_par("--format svg"));
    assert!(!has_par("--format svg --no-par"));
    assert!(!has_par("--format svg --no-par --solution"));
}

#[test]
fn a_missing_solution_is_status_1_only_if_one_is_asked_for() {
    assert_eq!(render(PACK, "--format svg").status, 0);
    assert_eq!(render(PACK, "--format svg --solution").status, 1);
    assert_eq!(render("RR#G", "--format gif").status, 1);
}

#[test]
fn wide_names_are_whole_and_leave_a_gap_between_their_places() {
    let pack = case("wide-names.ron");
    assert!(render(&pack, "--format svg").labels().contains(&"DOWN AMONG THE WOMBATS"));

    // Below the title, the middle of the page is the border between the two levels.
    for pack in [pack.clone(), pack.replace("WOMBATS", &"W".repeat(80))] {
        let png = render(&pack, "--theme print").png();
        let middle = png.width() / 2;
        for y in png.height() / 2..png.height() {
            assert!((middle - 3..middle + 3).all(|x| colour_at(&png, x, y) == [255; 3]), "row {y}");
        }
    }
}

#[test]
fn each_character_of_another_script_is_drawn_or_named_as_missing() {
    let pack = case("other-scripts.ron");
    let rendered = render(&pack, "");
    assert_eq!(rendered.status, 0);
    // Two boxes look the same, and two letters do not.
    let other_letter = render(&pack.replace('角', "山"), "");
    let is_drawn = rendered.bytes != other_letter.bytes;
    assert_eq!(is_drawn, !rendered.err.contains('角'), "{}", rendered.err);
}

#[test]
fn korean_is_drawn_without_any_installed_font() {
    let folder = tempfile::tempdir().unwrap();
    // An empty configuration hides the system's fonts.
    let configuration = folder.path().join("fonts.conf");
    std::fs::write(&configuration, "<fontconfig><dir>/nowhere</dir></fontconfig>").unwrap();
    let picture_of = |title: &str| {
        let pack = folder.path().join("pack.ron");
        std::fs::write(&pack, PACK.replace("Pack(", &format!("Pack(title: \"{title}\", ")))
            .unwrap();
        let mut command = crate::support::program();
        command.arg("render").arg(pack).args(["--format", "png", "-o", "-"]);
        let output = command.env("FONTCONFIG_FILE", &configuration).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        output.stdout
    };
    assert_ne!(picture_of("좁은 길"), picture_of("넓은 문"));
}

#[test]
fn a_character_that_no_font_has_is_named_for_a_png_and_left_to_the_viewer_of_an_svg() {
    // Unicode has not assigned this character.
    let pack = PACK.replace("Pack(", "Pack(title: \"A\u{50000}\", ");
    assert!(render(&pack, "").err.ends_with("so they show as boxes: \u{50000}\n"));
    assert_eq!(render(&pack, "--format svg").err, "");
}

#[test]
fn every_move_of_a_gif_takes_the_same_time_however_long_the_solution_is() {
    let seconds_beside_moves = |level: &str| {
        let par = pivotbot::Level::parse(level).unwrap().par().unwrap();
        let frames = render(level, "--format gif --size 300").gif_frames();
        let total: u32 = frames.iter().map(|frame| u32::from(frame.delay)).sum();
        total - MOVE_TIME * par
    };
    let short = seconds_beside_moves(EXAMPLE);
    assert_eq!(seconds_beside_moves(&case("long-solution.ron")), short);
    assert_eq!(seconds_beside_moves(&switchback(5)), short);
    assert_eq!(seconds_beside_moves(&switchback(27)), short);
}

#[test]
fn a_gif_of_too_many_moves_shows_the_first_ones_and_says_so() {
    let rendered = render(&switchback(59), "--format gif --size 300");
    assert!(rendered.err.contains("the GIF shows the first 5000 of "), "{}", rendered.err);
    assert_eq!(rendered.gif_frames().len(), 5000 + 2);
}

#[test]
fn with_water_on_a_large_board_each_later_frame_of_a_gif_is_still_small() {
    let mut rows = vec![".".repeat(32); 32];
    rows[0].replace_range(..2, "RR");
    rows[20].replace_range(3..4, "~");
    let frames = render(&ron(&rows), "--format gif").gif_frames();
    assert!(frames[0].width > 1280);
    assert!(frames[1..].iter().all(|frame| frame.width.max(frame.height) < 160));
}
