#include "measure/report/charts/layout.h"

#include "measure/prose.h"
#include "support/text.h"

#include <math.h>

enum { EDGE = 8, ROW = 16, FRAME_HEIGHT = 290, MARKER = 14, THREAD = 12, CELL_HEIGHT = 30 };

double text_width(const char *text) {
    double ems = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar letter = g_utf8_get_char(text);
        ems += g_unichar_iswide(letter) || strchr("mwMW", *text) ? 1
               : strchr(" -.,fijlrt()", *text)                   ? 0.36
               : g_unichar_isupper(letter)                       ? 0.74
                                                                 : 0.63;
    }
    return ems * FONT_SIZE;
}

static void put_text(chart_layout *page, text_kind kind, const char *text, double x, double y) {
    g_array_append_vals(page->texts, &(placed_text){.kind = kind, .text = text, .x = x, .y = y}, 1);
}

/* Adds it at the foot of the page so far. */
static void add_paragraph(chart_layout *page, text_kind kind, const char *text) {
    double letter_width = FONT_SIZE * (kind == TITLE_TEXT ? 0.68 : 0.52);
    g_autoptr(GPtrArray) rows =
        wrapped(with_names_set(text, "", ""), (size_t)((page->width - 2 * EDGE) / letter_width));
    for (size_t i = 0; i < rows->len; i++) {
        put_text(page, kind, rows->pdata[i], EDGE, page->height + ROW / 2.0);
        page->height += kind == TITLE_TEXT ? ROW + 4 : ROW;
    }
}

static pixel pixel_of(const chart *plot, const chart_layout *page, chart_dot dot) {
    bounds range = page->range;
    double across = plot->linear_x ? (dot.x - range.least_x) / (range.most_x - range.least_x)
                                   : log(dot.x / range.least_x) / log(range.most_x / range.least_x),
           up = log(dot.y.value / range.least_y) / log(range.most_y / range.least_y);
    return (pixel){page->frame.left + across * (page->frame.right - page->frame.left),
                   page->frame.bottom - up * (page->frame.bottom - page->frame.top)};
}

static bool boxes_touch(box a, box b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static box box_of(const placed_text *text) {
    double width = text_width(text->text) + (text->kind == MARGIN_LABEL ? MARKER : 0);
    return (box){text->x, text->y - ROW / 2.0, text->x + width, text->y + ROW / 2.0};
}

static bool crosses(pixel from, pixel to, box place) {
    int probes = 1 + (int)(hypot(to.x - from.x, to.y - from.y) / 4);
    for (int i = 0; i <= probes; i++) {
        double x = from.x + (to.x - from.x) * i / probes, y = from.y + (to.y - from.y) * i / probes;
        if (boxes_touch(place, (box){x - 2, y - 2, x + 2, y + 2}))
            return true;
    }
    return false;
}

static bool has_room(const chart *plot, const chart_layout *page, const placed_text *name) {
    box place = box_of(name);
    bool room = place.left > page->frame.left && place.right < page->width &&
                place.top > page->frame.top && place.bottom < page->frame.bottom;
    for (size_t i = 0; room && i < page->texts->len; i++) {
        const placed_text *other = &g_array_index(page->texts, placed_text, i);
        room = !boxes_touch(place, box_of(other)) && !crosses(other->from, other->to, place) &&
               !crosses(name->from, name->to, box_of(other));
    }
    for (size_t i = 0; room && i < plot->lines->len; i++) {
        const chart_line *line = line_at(plot, i);
        for (size_t k = 0; room && k < line->dots->len; k++)
            room = !crosses(pixel_of(plot, page, dot_at(line, k ? k - 1 : 0)),
                            pixel_of(plot, page, dot_at(line, k)), place);
    }
    return room;
}

static chart_dot last_dot(const chart_line *line) {
    return dot_at(line, line->dots->len - 1);
}

/* Labels a line `gap` away from its end, on the first side that has room. */
static bool label_beside(const chart *plot, chart_layout *page, const chart_line *line,
                         const char *text, double gap) {
    static const pixel sides[] = {{1, 0}, {0, -1}, {-0.7, -0.7}, {0.7, -0.7}, {-1, 0}, {0.7, 0.7}};
    pixel end = pixel_of(plot, page, last_dot(line));
    for (const pixel *side = sides; side < sides + G_N_ELEMENTS(sides); side++) {
        pixel near = {end.x + gap * side->x, end.y + gap * side->y};
        double behind = side->x > 0 ? 0 : side->x < 0 ? 1 : 0.5;
        placed_text name = {END_LABEL,
                            text,
                            near.x - behind * text_width(text),
                            near.y + side->y * ROW / 2,
                            line->style,
                            gap > THREAD ? end : near,
                            near};
        if (has_room(plot, page, &name)) {
            g_array_append_val(page->texts, name);
            return true;
        }
    }
    return false;
}

static const char *full_name(const chart_line *line) {
    return line->ending ? phrase("%s %s", line->name, line->ending) : line->name;
}

static bool label_at_its_end(const chart *plot, chart_layout *page, const chart_line *line) {
    for (int gap = 8; gap < 40; gap += 14)
        if (label_beside(plot, page, line, full_name(line), gap))
            return true;
    return false;
}

static int from_the_top(const void *a, const void *b) {
    double left = ((const placed_text *)a)->y, right = ((const placed_text *)b)->y;
    return (left > right) - (left < right);
}

/* Labels that overlap push each other apart, until each is as near its line as it can be. */
static void spread_out(GArray *margin, box frame) {
    g_array_sort(margin, from_the_top);
    placed_text *labels = (placed_text *)margin->data;
    for (int pass = 0; pass < 200; pass++) {
        for (size_t i = 0; i < margin->len; i++) {
            double push = i > 0 ? fmax(0, ROW - (labels[i].y - labels[i - 1].y)) / 2 : 0;
            labels[i - (i > 0)].y -= push;
            labels[i].y = CLAMP(labels[i].y + push, frame.top, frame.bottom);
        }
    }
    for (size_t i = 0; i < margin->len; i++)
        labels[i].to.y = labels[i].y;
}

/* A label that would take too much of the width goes into the key. */
static bool belongs_in_margin(const chart *plot, const chart_layout *page, const chart_line *line) {
    return last_dot(line).x == bounds_of(plot).most_x && !line->ending &&
           text_width(line->name) < page->width / 3;
}

/* Makes room for those labels on the right of the frame, and puts them there. */
static void label_in_margin(const chart *plot, chart_layout *page) {
    double widest = 0;
    for (size_t i = 0; i < plot->lines->len; i++)
        if (belongs_in_margin(plot, page, line_at(plot, i)))
            widest = fmax(widest, text_width(line_at(plot, i)->name));
    page->frame.right = page->width - THREAD - MARKER - widest - 2;
    g_autoptr(GArray) margin = g_array_new(FALSE, FALSE, sizeof(placed_text));
    for (size_t i = 0; i < plot->lines->len; i++) {
        const chart_line *line = line_at(plot, i);
        pixel end = pixel_of(plot, page, last_dot(line));
        double x = page->frame.right + THREAD;
        placed_text name = {MARGIN_LABEL, line->name, x, end.y, line->style, end, {x - 1, end.y}};
        if (belongs_in_margin(plot, page, line))
            g_array_append_val(margin, name);
    }
    spread_out(margin, page->frame);
    g_array_append_vals(page->texts, margin->data, margin->len);
}

/* A line that stops short is labelled there or, if there is no room, in a key at the foot of the
 * page. A thread from it to the margin would look like more data. */
static void label_lines(const chart *plot, chart_layout *page) {
    label_in_margin(plot, page);
    for (size_t i = 0; i < plot->lines->len; i++) {
        const chart_line *line = line_at(plot, i);
        if (belongs_in_margin(plot, page, line) ||
            ((line->ending || last_dot(line).x < bounds_of(plot).most_x) &&
             label_at_its_end(plot, page, line)))
            continue;
        placed_text name = {.kind = MARGIN_LABEL,
                            .text = full_name(line),
                            .x = EDGE,
                            .y = page->height + ROW / 2.0,
                            .style = line->style};
        g_array_append_val(page->texts, name);
        page->height += ROW;
    }
}

/* A little beyond the data, and more above it, where lines that give up have their labels. */
static bounds range_of(const chart *plot) {
    bounds data = bounds_of(plot);
    double across = fmax(pow(data.most_x / data.least_x, 0.02), 1.05),
           up = fmax(pow(data.most_y / data.least_y, 0.04), 1.2);
    return (bounds){plot->linear_x ? data.least_x - 0.5 : data.least_x / across,
                    plot->linear_x ? data.most_x + 0.5 : data.most_x * across, data.least_y / up,
                    data.most_y * up * up * up};
}

static void frame_lines(const chart *plot, chart_layout *page) {
    page->range = range_of(plot);
    const char *longest_tick =
        plot->unit == COUNT_AXIS ? phrase("%s", count_label(page->range.most_y).text) : "300 ms";
    page->frame =
        (box){.left = text_width(longest_tick) + 2 * EDGE,
              .top = page->height,
              .bottom = page->height + fmax(FRAME_HEIGHT, ROW * (plot->lines->len + 1.0))};
    page->height = page->frame.bottom + 3.6 * ROW;
    label_lines(plot, page);
    put_text(page, SMALL_TEXT, plot->x_label,
             (page->frame.left + page->frame.right - text_width(plot->x_label)) / 2,
             page->frame.bottom + 2.6 * ROW);
}

static void frame_cells(const chart *plot, chart_layout *page) {
    double widest = 0;
    for (size_t i = 0; i < plot->cells->len; i++) {
        const chart_cell *cell = &g_array_index(plot->cells, chart_cell, i);
        widest = fmax(widest, text_width(cell->row_name));
        page->range.most_x = fmax(page->range.most_x, (double)cell->column + 1);
        page->range.most_y = fmax(page->range.most_y, (double)cell->row + 1);
    }
    bool narrow = page->width < WIDE; /* so the names are smaller, and those below slant */
    page->frame =
        (box){narrow ? 0.8 * widest + EDGE : widest + 2 * EDGE, page->height, page->width - 2,
              page->height + (shows_winners(plot) ? 0.75 : 1) * CELL_HEIGHT * page->range.most_y};
    page->height = page->frame.bottom + (narrow && !shows_winners(plot) ? 4.4 : 2.2) * ROW;
}

chart_layout lay_out(const chart *plot, double width) {
    chart_layout page = {
        .width = width, .height = EDGE, .texts = g_array_new(FALSE, FALSE, sizeof(placed_text))};
    add_paragraph(&page, TITLE_TEXT, plot->title);
    add_paragraph(&page, SMALL_TEXT, plot->y_label);
    page.height += EDGE;
    (plot->cells->len ? frame_cells : frame_lines)(plot, &page);
    const char *coinciding = coinciding_lines(plot);
    if (coinciding)
        add_paragraph(&page, SMALL_TEXT, coinciding);
    for (size_t i = 0; i < plot->notes->len; i++)
        add_paragraph(&page, SMALL_TEXT, plot->notes->pdata[i]);
    page.height = ceil(page.height + EDGE);
    return page;
}
