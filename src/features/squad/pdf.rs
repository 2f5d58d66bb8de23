//! Cards in a PDF, nine to a page at their true size, with cut marks.

use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref};
use strum::{EnumIter, IntoStaticStr};

pub const CARDS_A_PAGE: usize = 9;

/// In millimetres, as are all lengths here.
const CARD: [f32; 2] = [63.0, 88.0];
/// A cut mark ends this far from the cards, where the paper has room.
const MARK_REACH: f32 = 5.0;
const MARK_LENGTH: f32 = 4.0;
/// Many printers leave a quarter of an inch blank at each edge.
const PRINTER_MARGIN: f32 = 6.4;
const MARK_WIDTH: f32 = 0.2;
const POINTS_A_MILLIMETRE: f32 = 72.0 / 25.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub fn name(self) -> &'static str {
        match self {
            Self::A4 => "A4",
            Self::Letter => "Letter",
        }
    }

    fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [210.0, 297.0],
            Self::Letter => [215.9, 279.4],
        }
    }
}

/// A PDF that is being written.
pub trait CardsPdf {
    /// The JPEG goes in as it is.
    fn add_card(&mut self, jpeg: &[u8]);
    fn finish(self: Box<Self>, paper: Paper) -> Vec<u8>;
}

/// For pictures of that many `pixels`, which weigh that many `bytes` together.
pub fn start(pixels: [u16; 2], bytes: usize) -> Box<dyn CardsPdf> {
    // A buffer that had to grow would take three times the room.
    let pdf = Pdf::with_capacity(bytes + bytes / 20);
    Box::new(Document { pdf, next: Ref::new(1), pixels, images: Vec::new() })
}

struct Document {
    pdf: Pdf,
    next: Ref,
    pixels: [u16; 2],
    images: Vec<Ref>,
}

impl CardsPdf for Document {
    fn add_card(&mut self, jpeg: &[u8]) {
        let id = self.next.bump();
        let mut image = self.pdf.image_xobject(id, jpeg);
        image.filter(Filter::DctDecode);
        image.width(self.pixels[0].into()).height(self.pixels[1].into()).bits_per_component(8);
        image.color_space().device_rgb();
        self.images.push(id);
    }

    fn finish(self: Box<Self>, paper: Paper) -> Vec<u8> {
        let Self { mut pdf, mut next, images, .. } = *self;
        let catalog = next.bump();
        let tree = next.bump();
        let [width, height] = paper.size().map(|length| length * POINTS_A_MILLIMETRE);
        let mut pages = Vec::new();
        for images in images.chunks(CARDS_A_PAGE) {
            let id = next.bump();
            let contents = next.bump();
            let names: Vec<String> =
                (0..images.len()).map(|place| format!("Card{place}")).collect();
            let mut page = pdf.page(id);
            page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
            page.resources()
                .x_objects()
                .pairs(names.iter().map(|name| Name(name.as_bytes())).zip(images.iter().copied()));
            page.finish();
            pdf.stream(contents, &draw_page(paper, &names).finish());
            pages.push(id);
        }
        pdf.pages(tree).count(pages.len().try_into().unwrap_or(0)).kids(pages);
        // It asks the print dialog for 100 %.
        pdf.catalog(catalog)
            .pages(tree)
            .viewer_preferences()
            .pair(Name(b"PrintScaling"), Name(b"None"));
        pdf.finish()
    }
}

fn draw_page(paper: Paper, images: &[String]) -> Content {
    let [width, height] = CARD;
    let [left, bottom] = [0, 1].map(|axis| (paper.size()[axis] - 3.0 * CARD[axis]) / 2.0);
    let column = |index: u8| left + f32::from(index) * width;
    let row = |index: u8| bottom + f32::from(3 - index) * height;

    let mut content = Content::new();
    content.transform([POINTS_A_MILLIMETRE, 0.0, 0.0, POINTS_A_MILLIMETRE, 0.0, 0.0]);
    for (place, name) in (0..).zip(images) {
        content.save_state();
        content.transform([width, 0.0, 0.0, height, column(place % 3), row(place / 3 + 1)]);
        content.x_object(Name(name.as_bytes())).restore_state();
    }
    content.set_line_width(MARK_WIDTH);
    // On Letter the top and bottom marks have little room, so they begin between the cards' round corners.
    let [across, down] = [left, bottom].map(|room| MARK_REACH.min(room - PRINTER_MARGIN));
    for line in 0..=3 {
        for (edge, outwards) in [(0, 1.0), (3, -1.0)] {
            content.move_to(column(line), row(edge) + outwards * (down - MARK_LENGTH));
            content.line_to(column(line), row(edge) + outwards * down);
            content.move_to(column(edge) - outwards * (across - MARK_LENGTH), row(line));
            content.line_to(column(edge) - outwards * across, row(line));
        }
    }
    content.stroke();
    content
}
