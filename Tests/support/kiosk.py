"""What the kiosk example's page shows after an order, whichever language its app is in."""

ORDER_STEPS = {
    "Number the order": "1",
    "Choose from the native menu": "Flat white",
    "Tap the native button": "submitted",
    "Price two cups": "700",
    "Price 1,000 orders at once": "1000 right, out of order",
    "Store an awkward note": "intact",
    "Wake the card reader": "acknowledged: front",
    "Pay": "completed with a date and 32 signed bytes",
    "Refund too much": "error: OVER_LIMIT",
    "Refund a cup": "cancelled: CANCELLED",
    "Is there a printer?": "false",
    "Print anyway": "unsupported: UNSUPPORTED",
}
