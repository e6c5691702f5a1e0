// Text that one element borrows from another, by `<tref>` or `<use>`. Outlines are made where the text
// stands, so the borrower first gets a copy of its own.
#pragma once

#include "drawing/svg/tree/document.h"

namespace cardlathe::svg {

// A `tref` becomes a `tspan`. A `use` that hands down other type than its text has in place comes to hold
// the copy that it shows.
Status copy_borrowed_text(const Element& root);

}  // namespace cardlathe::svg
