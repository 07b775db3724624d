from teashi.text.names import wire_name as wire_name
