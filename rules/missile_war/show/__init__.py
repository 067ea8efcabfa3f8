"""What people are shown: reports, the map, forecasts, tables and the rulebook."""
