"""The rules' toolbox: pure Python that gives the same results natively and in the browser."""
