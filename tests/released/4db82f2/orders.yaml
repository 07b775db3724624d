openapi: 3.0.3
info: {title: Orders, version: "1"}
paths:
  /orders:
    get: {operationId: list_orders, summary: Lists the orders., tags: [orders]}
    delete: {operationId: cancel_orders, summary: Cancels the orders., tags: [orders]}
  /staff:
    get: {operationId: list_staff, summary: Lists the staff., tags: [staff]}
