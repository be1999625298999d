CREATE TABLE Firms (firm_id int PRIMARY KEY, firm_name text, office_location text, year_established int, annual_revenue real);
CREATE TABLE Lawyers (lawyer_id int PRIMARY KEY, firm_id int REFERENCES Firms(firm_id), lawyer_name text, rank text, gender_code text, year_admitted int, billing_rate real);
CREATE TABLE Ref_Practice_Areas (area_code text PRIMARY KEY, area_name text);
CREATE TABLE Matters (matter_id int PRIMARY KEY, matter_title text, client_name text, area_code text REFERENCES Ref_Practice_Areas(area_code), lead_counsel int REFERENCES Lawyers(lawyer_id), date_opened text, date_closed text, outcome text, amount_claimed real);
CREATE TABLE Time_Entries (entry_id int PRIMARY KEY, matter_id int REFERENCES Matters(matter_id), lawyer_id int REFERENCES Lawyers(lawyer_id), activity text, hours_billed real);
INSERT INTO Firms VALUES (1,'Harrow Tine','Castlegate',1921,18000000),(2,'Okoro Vane','Dockside',2008,4200000),(3,'Pell Legal','Castlegate',2019,650000);
INSERT INTO Lawyers VALUES (1,1,'Judith Amsel','partner','F',1996,620),(2,1,'Owen Strake','associate','M',2017,280),(3,2,'Ifeoma Dray','partner','F',2004,450),(4,2,'Lars Quent','trainee','M',2023,140);
INSERT INTO Ref_Practice_Areas VALUES ('IP','Patents'),('TX','Tax'),('SH','Shipping'),('FM','Family');
INSERT INTO Matters VALUES (1,'Hinge Dispute','Corvo Tools','IP',1,'2021-02-01','2022-06-10','won',900000),(2,'Duty Appeal','Corvo Tools','TX',1,'2022-09-12',NULL,'pending',120000),(3,'Lost Cargo','Tidal Freight','SH',3,'2020-11-03','2021-04-22','settled',340000);
INSERT INTO Time_Entries VALUES (1,1,1,'hearing',14),(2,1,2,'research',40),(3,3,3,'drafting',9),(4,2,2,'drafting',6.5);

-- ? Show each rank with its average billing rate.
-- ? For each level of seniority, what is the mean hourly charge?
SELECT rank, avg(billing_rate) FROM Lawyers GROUP BY rank;

-- ? Give the name of the lead counsel on the matter Lost Cargo.
-- ? Who is in charge of the Lost Cargo case?
SELECT T1.lawyer_name FROM Lawyers AS T1 JOIN Matters AS T2 ON T1.lawyer_id = T2.lead_counsel WHERE T2.matter_title = 'Lost Cargo';

-- ? Give the names of lawyers with time entries on the matter Hinge Dispute.
-- ? Who has logged time on Hinge Dispute?
SELECT T1.lawyer_name FROM Lawyers AS T1 JOIN Time_Entries AS T2 ON T1.lawyer_id = T2.lawyer_id JOIN Matters AS T3 ON T2.matter_id = T3.matter_id WHERE T3.matter_title = 'Hinge Dispute';

-- ? List titles of matters with no date closed.
-- ? Which cases are still open?
SELECT matter_title FROM Matters WHERE date_closed IS NULL;

-- ? Show the names of practice areas that have no matters.
-- ? In what fields of law are there no cases?
SELECT area_name FROM Ref_Practice_Areas WHERE area_code NOT IN (SELECT area_code FROM Matters);

-- ? Find firms having both a partner and a trainee.
-- ? Which practices employ a partner and also a trainee?
SELECT T1.firm_name FROM Firms AS T1 JOIN Lawyers AS T2 ON T1.firm_id = T2.firm_id WHERE T2.rank = 'partner' INTERSECT SELECT T1.firm_name FROM Firms AS T1 JOIN Lawyers AS T2 ON T1.firm_id = T2.firm_id WHERE T2.rank = 'trainee';

-- ? Which female lawyer has the highest billing rate?
-- ? Who is the most expensive woman to hire?
SELECT lawyer_name FROM Lawyers WHERE gender_code = 'F' ORDER BY billing_rate DESC LIMIT 1;

-- ? List annual revenue, office location and name of all firms.
-- ? What does each practice earn a year, where is it and what is it called?
SELECT annual_revenue, office_location, firm_name FROM Firms;

-- ? What are the total hours billed by lawyers of the firm Harrow Tine?
-- ? How much time has Harrow Tine charged for altogether?
SELECT sum(T1.hours_billed) FROM Time_Entries AS T1 JOIN Lawyers AS T2 ON T1.lawyer_id = T2.lawyer_id JOIN Firms AS T3 ON T2.firm_id = T3.firm_id WHERE T3.firm_name = 'Harrow Tine';

-- ? Return the client name with the most matters.
-- ? Who has brought us the greatest number of cases?
SELECT client_name FROM Matters GROUP BY client_name ORDER BY count(*) DESC LIMIT 1;

-- ? Show lawyers whose year admitted is earlier than that of Ifeoma Dray.
-- ? Who qualified before Ifeoma Dray did?
SELECT lawyer_name FROM Lawyers WHERE year_admitted < (SELECT year_admitted FROM Lawyers WHERE lawyer_name = 'Ifeoma Dray');

-- ? What is the sum of amount claimed for matters whose outcome is won or settled?
-- ? How much was at stake in all in the cases we won or settled?
SELECT sum(amount_claimed) FROM Matters WHERE outcome = 'won' OR outcome = 'settled';

-- ? Give the ids of lawyers who have time entries but are not lead counsel on any matter.
-- ? Who logs time without ever leading a case? Lawyer ids, please.
SELECT lawyer_id FROM Time_Entries EXCEPT SELECT lead_counsel FROM Matters;

-- ? Show the number of lawyers and the name for each firm.
-- ? How many attorneys does each practice have? Give the count, then its name.
SELECT count(*), T1.firm_name FROM Firms AS T1 JOIN Lawyers AS T2 ON T1.firm_id = T2.firm_id GROUP BY T1.firm_id;

-- ? Which activities have more than 15 total hours billed?
-- ? On what kinds of work have over 15 hours been spent in all?
SELECT activity FROM Time_Entries GROUP BY activity HAVING sum(hours_billed) > 15;

-- ? Give the title and outcome of the matter with the most recent date opened.
-- ? What is the newest case and how did it turn out?
SELECT matter_title, outcome FROM Matters ORDER BY date_opened DESC LIMIT 1;

-- ? List the client names of matters in the practice area named Shipping.
-- ? Who has come to us about shipping?
SELECT T1.client_name FROM Matters AS T1 JOIN Ref_Practice_Areas AS T2 ON T1.area_code = T2.area_code WHERE T2.area_name = 'Shipping';

-- ? Count the firms with no male lawyer.
-- ? How many practices employ no men?
SELECT count(*) FROM Firms WHERE firm_id NOT IN (SELECT firm_id FROM Lawyers WHERE gender_code = 'M');

-- ? Find the title of the matter with the largest total hours billed.
-- ? Which case has eaten up the most time?
SELECT T1.matter_title FROM Matters AS T1 JOIN Time_Entries AS T2 ON T1.matter_id = T2.matter_id GROUP BY T1.matter_id ORDER BY sum(T2.hours_billed) DESC LIMIT 1;

-- ? Show firms established in 2008 or later with an annual revenue above 1000000.
-- ? Which practices set up no earlier than 2008 earn more than 1000000 a year?
SELECT firm_name FROM Firms WHERE year_established >= 2008 AND annual_revenue > 1000000;

-- ? List office locations with a firm established before 1950 and a firm established after 2010.
-- ? Where is there both a practice dating from before 1950 and one from after 2010?
SELECT office_location FROM Firms WHERE year_established < 1950 INTERSECT SELECT office_location FROM Firms WHERE year_established > 2010;

-- ? For each gender code, count the lawyers of partner rank.
-- ? Split the partners by sex and count them.
SELECT gender_code, count(*) FROM Lawyers WHERE rank = 'partner' GROUP BY gender_code;

-- ? What are the distinct area names of matters whose lead counsel is in the firm Okoro Vane?
-- ? In which different fields of law does Okoro Vane lead cases?
SELECT DISTINCT T1.area_name FROM Ref_Practice_Areas AS T1 JOIN Matters AS T2 ON T1.area_code = T2.area_code JOIN Lawyers AS T3 ON T2.lead_counsel = T3.lawyer_id JOIN Firms AS T4 ON T3.firm_id = T4.firm_id WHERE T4.firm_name = 'Okoro Vane';

-- ? Show the title and client of matters with an amount claimed above the average.
-- ? Which cases have more money at stake than average, and on whose behalf?
SELECT matter_title, client_name FROM Matters WHERE amount_claimed > (SELECT avg(amount_claimed) FROM Matters);

-- ? What is the year admitted of Owen Strake?
-- ? When did Owen Strake qualify?
SELECT year_admitted FROM Lawyers WHERE lawyer_name = 'Owen Strake';

-- ? Give the name and rank of lawyers who are lead counsel on at least 2 matters.
-- ? Who heads two or more cases, and how senior are they?
SELECT T1.lawyer_name, T1.rank FROM Lawyers AS T1 JOIN Matters AS T2 ON T1.lawyer_id = T2.lead_counsel GROUP BY T1.lawyer_id HAVING count(*) >= 2;

-- ? List all lawyers except those with a time entry for the drafting activity.
-- ? Who has never done any drafting?
SELECT lawyer_name FROM Lawyers EXCEPT SELECT T1.lawyer_name FROM Lawyers AS T1 JOIN Time_Entries AS T2 ON T1.lawyer_id = T2.lawyer_id WHERE T2.activity = 'drafting';

-- ? Show each outcome and the maximum amount claimed.
-- ? For each way a case turned out, what was the biggest sum sought?
SELECT outcome, max(amount_claimed) FROM Matters GROUP BY outcome;

-- ? How many distinct client names are there in matters?
-- ? For how many different parties have we acted?
SELECT count(DISTINCT client_name) FROM Matters;

-- ? Find lawyers with a billing rate lower than every partner.
-- ? Who charges less than all of the partners?
SELECT lawyer_name FROM Lawyers WHERE billing_rate < (SELECT min(billing_rate) FROM Lawyers WHERE rank = 'partner');

-- ? Give the firm name and office location of the lawyer with the earliest year admitted.
-- ? Which practice has the longest-qualified attorney, and where is it?
SELECT T1.firm_name, T1.office_location FROM Firms AS T1 JOIN Lawyers AS T2 ON T1.firm_id = T2.firm_id ORDER BY T2.year_admitted LIMIT 1;

-- ? Show outcome, client name and title for each matter.
-- ? How did each case turn out, who was it for and what is it called?
SELECT outcome, client_name, matter_title FROM Matters;
