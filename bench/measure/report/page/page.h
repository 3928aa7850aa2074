/* report.html: the findings, set into page/report.html with their charts, lessons and sources. */
#ifndef PAGE_PAGE_H
#define PAGE_PAGE_H

#include "measure/report/questions/findings.h"

/* The charts must have been drawn into `folder`. The caller frees the page. */
GString *write_page(const report *found, const char *folder);

#endif
