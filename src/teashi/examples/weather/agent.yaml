# The sensor agent with no Python at all. The service is a stand-in with made-up readings:
#
#   python -m teashi.examples.weather.server
#   teashi run agent.yaml "南国市の気温を教えて" --model gemini:MODEL
#
# Settings and keys, such as WEATHER_URL and GEMINI_API_KEY, go in the environment or in a .env file beside this one.

name: weather_explorer
description: Looks up readings of farm sensors in Shikoku. The service is a stand-in with made-up readings.
instructions: >
  Find the sensor that the user asks about and fetch its latest reading. Answer with the place, value, unit and time,
  in the user's language. If the place or the property is not there, say so.
max_steps: 50

tools:
  - http: GET ${WEATHER_URL:-http://127.0.0.1:8700}/get_models
    name: get_models
    description: List the data models of the farm sensor service.

  - http: GET ${WEATHER_URL:-http://127.0.0.1:8700}/get_assets?modelId={model_id}
    name: get_assets
    description: "Get a model's whole device tree: prefecture, area, municipality, farm, field, sensor, property."

  - http: GET ${WEATHER_URL:-http://127.0.0.1:8700}/get_data?dataId={data_id}
    name: get_data
    description: Get the time series of one property, oldest first, by its dataId.
