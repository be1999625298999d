CREATE TABLE funds (fund_id int PRIMARY KEY, name text, vintage int, size_m real);
CREATE TABLE partners (pid int PRIMARY KEY, name text, fund int REFERENCES funds(fund_id), age int, background text);
CREATE TABLE startups (sid int PRIMARY KEY, name text, industry text, hq text, founded int, headcount int, pitch text);
CREATE TABLE rounds (round_id int PRIMARY KEY, company int REFERENCES startups(sid), stage text, year int, raised_m real, valuation_m real, led_by int REFERENCES partners(pid));
CREATE TABLE cheques (round_id int REFERENCES rounds(round_id), investor int REFERENCES funds(fund_id), amount_m real, equity_pct real);
INSERT INTO funds VALUES (1,'Kestrel One',2014,150),(2,'Tidewater Growth',2020,600);
INSERT INTO partners VALUES (1,'Dara Lindqvist',1,52,'Engineering'),(2,'Kofi Ames',2,39,'Banking'),(3,'Mei Torrance',2,45,'Engineering');
INSERT INTO startups VALUES (1,'Ledgerly','Fintech','Tallinn',2017,80,'payroll for freelancers'),(2,'Cellwise','Biotech','Basel',2020,22,'faster enzyme screening'),(3,'Paybird','Fintech','Lisbon',2022,6,'payments by voice');
INSERT INTO rounds VALUES (1,1,'Seed',2018,2,9,1),(2,1,'Growth',2022,30,210,2),(3,2,'Seed',2021,4,16,1);
INSERT INTO cheques VALUES (1,1,1.5,16),(2,2,22,10),(2,1,5,2),(3,1,3,19);

-- ? Which startups have had no round? Give the name and the year founded.
-- ? List the young companies that never raised money, with when they were set up.
SELECT name, founded FROM startups WHERE sid NOT IN (SELECT company FROM rounds);

-- ? What are the names of the funds that wrote a cheque for the startup Ledgerly?
-- ? Which funds have invested in "Ledgerly"?
SELECT T1.name FROM funds AS T1 JOIN cheques AS T2 ON T1.fund_id = T2.investor JOIN rounds AS T3 ON T2.round_id = T3.round_id JOIN startups AS T4 ON T3.company = T4.sid WHERE T4.name = 'Ledgerly';

-- ? Show the name and age of the partner who led the most rounds.
-- ? Who has been the lead on the largest number of financings, and how old are they?
SELECT T1.name, T1.age FROM partners AS T1 JOIN rounds AS T2 ON T1.pid = T2.led_by GROUP BY T1.pid ORDER BY count(*) DESC LIMIT 1;

-- ? For each industry, what is the total amount raised?
-- ? List every sector with how much money its companies brought in altogether.
SELECT T1.industry, sum(T2.raised_m) FROM startups AS T1 JOIN rounds AS T2 ON T1.sid = T2.company GROUP BY T1.industry;

-- ? Find the names of startups that had both a Seed round and a Growth round.
-- ? Which companies raised money at the 'Seed' stage and at the 'Growth' stage too?
SELECT T1.name FROM startups AS T1 JOIN rounds AS T2 ON T1.sid = T2.company WHERE T2.stage = 'Seed' INTERSECT SELECT T1.name FROM startups AS T1 JOIN rounds AS T2 ON T1.sid = T2.company WHERE T2.stage = 'Growth';

-- ? What are the name and hq of the Fintech startup with the smallest headcount?
-- ? Which fintech company employs the fewest people, and where is it based?
SELECT name, hq FROM startups WHERE industry = 'Fintech' ORDER BY headcount LIMIT 1;

-- ? Give the startup name, stage and valuation of the round with the highest valuation.
-- ? Which company was valued the most in a financing? Show its name, the stage and the value.
SELECT T1.name, T2.stage, T2.valuation_m FROM startups AS T1 JOIN rounds AS T2 ON T1.sid = T2.company ORDER BY T2.valuation_m DESC LIMIT 1;

-- ? What is the average equity percentage of the cheques of Kestrel One in Seed rounds?
-- ? How big a stake does the fund Kestrel One take on average at the seed stage?
SELECT avg(T1.equity_pct) FROM cheques AS T1 JOIN funds AS T2 ON T1.investor = T2.fund_id JOIN rounds AS T3 ON T1.round_id = T3.round_id WHERE T2.name = 'Kestrel One' AND T3.stage = 'Seed';

-- ? List the names and backgrounds of the partners of the fund with the largest size.
-- ? Who are the partners at the biggest fund, and what field did each come from?
SELECT name, background FROM partners WHERE fund = (SELECT fund_id FROM funds ORDER BY size_m DESC LIMIT 1);

-- ? How many partners have not led any round?
-- ? Count the partners that were never the lead of a financing.
SELECT count(*) FROM partners WHERE pid NOT IN (SELECT led_by FROM rounds);

-- ? Show the ids of rounds that have cheques from at least 2 investors.
-- ? In which financings did two or more funds put money? List the ids.
SELECT round_id FROM cheques GROUP BY round_id HAVING count(*) >= 2;

-- ? What are the names and industries of startups with a round led by Dara Lindqvist?
-- ? Dara Lindqvist was the lead investor for some companies. Give their names and sectors.
SELECT T1.name, T1.industry FROM startups AS T1 JOIN rounds AS T2 ON T1.sid = T2.company JOIN partners AS T3 ON T2.led_by = T3.pid WHERE T3.name = 'Dara Lindqvist';

-- ? For each fund, show its id, name and the total amount of its cheques.
-- ? What are the id and name of every fund, and how much has it invested overall?
SELECT T1.fund_id, T1.name, sum(T2.amount_m) FROM funds AS T1 JOIN cheques AS T2 ON T1.fund_id = T2.investor GROUP BY T1.fund_id;

-- ? Show the startup name and the round year minus the founded year for each Seed round.
-- ? For seed financings, give the company and how many years after its founding the money came.
SELECT T1.name, T2.year - T1.founded FROM startups AS T1 JOIN rounds AS T2 ON T1.sid = T2.company WHERE T2.stage = 'Seed';

-- ? Find the names of partners who never led a round of a Biotech startup.
-- ? Which partners have not been the lead for any company in biotech?
SELECT name FROM partners WHERE pid NOT IN (SELECT T1.led_by FROM rounds AS T1 JOIN startups AS T2 ON T1.company = T2.sid WHERE T2.industry = 'Biotech');

-- ? Which startups had a round that raised more than every Seed round?
-- ? Name the companies with a financing bigger than all those at the seed stage.
SELECT T1.name FROM startups AS T1 JOIN rounds AS T2 ON T1.sid = T2.company WHERE T2.raised_m > (SELECT max(raised_m) FROM rounds WHERE stage = 'Seed');

-- ? What are the stage and amount raised of rounds of startups whose pitch contains 'payroll'?
-- ? For companies describing themselves with the word payroll, list each financing's stage and how much it brought in.
SELECT T1.stage, T1.raised_m FROM rounds AS T1 JOIN startups AS T2 ON T1.company = T2.sid WHERE T2.pitch LIKE '%payroll%';

-- ? Which year had the most Seed rounds?
-- ? In what year were seed financings most frequent?
SELECT year FROM rounds WHERE stage = 'Seed' GROUP BY year ORDER BY count(*) DESC LIMIT 1;

-- ? List the names of funds whose partners have an average age below 45.
-- ? At which funds are the partners younger than 45 on average?
SELECT T1.name FROM funds AS T1 JOIN partners AS T2 ON T1.fund_id = T2.fund GROUP BY T1.fund_id HAVING avg(T2.age) < 45;

-- ? Show the names of funds with an Engineering partner but no Banking partner.
-- ? Which funds have a partner who came from engineering and none who came from banking?
SELECT T1.name FROM funds AS T1 JOIN partners AS T2 ON T1.fund_id = T2.fund WHERE T2.background = 'Engineering' EXCEPT SELECT T1.name FROM funds AS T1 JOIN partners AS T2 ON T1.fund_id = T2.fund WHERE T2.background = 'Banking';

-- ? How many rounds were led by partners of funds with a vintage before 2018?
-- ? Count the financings whose lead works for a fund dating from earlier than 2018.
SELECT count(*) FROM rounds AS T1 JOIN partners AS T2 ON T1.led_by = T2.pid JOIN funds AS T3 ON T2.fund = T3.fund_id WHERE T3.vintage < 2018;

-- ? Give the names of startups with a headcount over 50 or more than 2 rounds.
-- ? Which companies employ more than 50 people or have raised money over two times?
SELECT name FROM startups WHERE headcount > 50 UNION SELECT T1.name FROM startups AS T1 JOIN rounds AS T2 ON T1.sid = T2.company GROUP BY T1.sid HAVING count(*) > 2;

-- ? What are the name and vintage of the fund that wrote the cheque with the smallest amount?
-- ? Find the least money put into a single deal. Which fund did it, and from what year is that fund?
SELECT T1.name, T1.vintage FROM funds AS T1 JOIN cheques AS T2 ON T1.fund_id = T2.investor ORDER BY T2.amount_m LIMIT 1;

-- ? How many companies have raised more than 10 million in total?
-- ? What is the number of startups whose financings add up to over 10 million?
SELECT count(*) FROM (SELECT company FROM rounds GROUP BY company HAVING sum(raised_m) > 10);

-- ? Show the maximum valuation of each startup and its name.
-- ? What is the highest value each company reached? Give the value and then the company.
SELECT max(T1.valuation_m), T2.name FROM rounds AS T1 JOIN startups AS T2 ON T1.company = T2.sid GROUP BY T2.sid;

-- ? List the names of startups founded after 2019 whose hq is Basel or Lisbon.
-- ? Which companies based in either Basel or Lisbon were set up later than 2019?
SELECT name FROM startups WHERE founded > 2019 AND (hq = 'Basel' OR hq = 'Lisbon');

-- ? What are the distinct stages of rounds in which the fund Tidewater Growth wrote a cheque?
-- ? At what different stages has 'Tidewater Growth' invested?
SELECT DISTINCT T1.stage FROM rounds AS T1 JOIN cheques AS T2 ON T1.round_id = T2.round_id JOIN funds AS T3 ON T2.investor = T3.fund_id WHERE T3.name = 'Tidewater Growth';

-- ? Show the year, startup name and lead partner name of the two most recent rounds.
-- ? For the latest two financings, tell me when they happened, the company and who led them.
SELECT T1.year, T2.name, T3.name FROM rounds AS T1 JOIN startups AS T2 ON T1.company = T2.sid JOIN partners AS T3 ON T1.led_by = T3.pid ORDER BY T1.year DESC LIMIT 2;

-- ? What is the name of the fund of the youngest partner with an Engineering background?
-- ? Among partners who came from engineering, at which fund does the youngest work?
SELECT T1.name FROM funds AS T1 JOIN partners AS T2 ON T1.fund_id = T2.fund WHERE T2.background = 'Engineering' ORDER BY T2.age LIMIT 1;

-- ? What is the average valuation of rounds between 2020 and 2022 of startups with hq in Tallinn?
-- ? From 2020 to 2022, how highly were Tallinn companies valued on average in their financings?
SELECT avg(T1.valuation_m) FROM rounds AS T1 JOIN startups AS T2 ON T1.company = T2.sid WHERE T1.year BETWEEN 2020 AND 2022 AND T2.hq = 'Tallinn';

-- ? Which partners are older than the average partner? List the partner name and the fund name.
-- ? Show who is above the mean age of the partners and what fund they belong to.
SELECT T1.name, T2.name FROM partners AS T1 JOIN funds AS T2 ON T1.fund = T2.fund_id WHERE T1.age > (SELECT avg(age) FROM partners);

-- ? Give the id and name of the startup with the fewest rounds.
-- ? Of the companies that raised money, which did so the least often? Return its id and name.
SELECT T1.sid, T1.name FROM startups AS T1 JOIN rounds AS T2 ON T1.sid = T2.company GROUP BY T1.sid ORDER BY count(*) LIMIT 1;
