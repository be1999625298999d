CREATE TABLE Practice (Code text PRIMARY KEY, Title text, Floor int);
CREATE TABLE Consultant (StaffNo int PRIMARY KEY, Given_Name text, Surname text, Title text, Practice text REFERENCES Practice(Code), Day_Rate real, Joined int);
CREATE TABLE Client (Id int PRIMARY KEY, Client text, Industry text, City text);
CREATE TABLE Project (Id int PRIMARY KEY, Title text, Client int REFERENCES Client(Id), Lead int REFERENCES Consultant(StaffNo), Budget real, Spent real, Date_Start text, Date_End text);
CREATE TABLE Works_On (Consultant int REFERENCES Consultant(StaffNo), Project int REFERENCES Project(Id), Days int);
CREATE TABLE Deliverable (Id int PRIMARY KEY, Project int REFERENCES Project(Id), Type text, Pages int);
INSERT INTO Practice VALUES ('ST','Strategy',5),('OP','Operations',3);
INSERT INTO Consultant VALUES (1,'Hana','Brightwell','Partner','ST',2400,2006),(2,'Luc','Ferris','Analyst','OP',700,2022),(3,'Oona','Pike','Manager','OP',1400,2015);
INSERT INTO Client VALUES (1,'Norvale Foods','Retail','Leeds'),(2,'Atlas Rail','Transport','Ghent');
INSERT INTO Project VALUES (1,'Pricing Review',1,1,180000,195000,'2022-02-01','2022-06-30'),(2,'Depot Redesign',2,3,90000,41000,'2023-01-15',NULL);
INSERT INTO Works_On VALUES (1,1,20),(2,1,75),(2,2,30),(3,2,14);
INSERT INTO Deliverable VALUES (1,1,'Report',120),(2,1,'Slides',45),(3,2,'Slides',18);

-- ? What are the titles of the projects whose lead has the surname Pike?
-- ? Which engagements are headed by the consultant named Pike?
SELECT T1.Title FROM Project AS T1 JOIN Consultant AS T2 ON T1.Lead = T2.StaffNo WHERE T2.Surname = 'Pike';

-- ? What are the titles of the projects that Luc Ferris works on?
-- ? List the engagements to which Luc Ferris is assigned.
SELECT T1.Title FROM Project AS T1 JOIN Works_On AS T2 ON T1.Id = T2.Project JOIN Consultant AS T3 ON T2.Consultant = T3.StaffNo WHERE T3.Given_Name = 'Luc' AND T3.Surname = 'Ferris';

-- ? Show the surname and title of the consultants in the Operations practice.
-- ? Who belongs to the 'Operations' group? Give the last name and the job grade.
SELECT T1.Surname, T1.Title FROM Consultant AS T1 JOIN Practice AS T2 ON T1.Practice = T2.Code WHERE T2.Title = 'Operations';

-- ? Give the client name and project title of projects where spent is greater than budget.
-- ? For the engagements that went over budget, who was the customer and what was the work called?
SELECT T2.Client, T1.Title FROM Project AS T1 JOIN Client AS T2 ON T1.Client = T2.Id WHERE T1.Spent > T1.Budget;

-- ? Which consultant has worked the most days in total? Show the staff number and surname.
-- ? Return the id and last name of the person who put in the most time over all engagements.
SELECT T1.StaffNo, T1.Surname FROM Consultant AS T1 JOIN Works_On AS T2 ON T1.StaffNo = T2.Consultant GROUP BY T1.StaffNo ORDER BY sum(T2.Days) DESC LIMIT 1;

-- ? List the given names and surnames of consultants who are not the lead of any project.
-- ? Who has never headed an engagement? Give first and last name.
SELECT Given_Name, Surname FROM Consultant WHERE StaffNo NOT IN (SELECT Lead FROM Project);

-- ? What are the title and start date of projects with no end date?
-- ? Which engagements have no finishing date recorded, and when did they begin?
SELECT Title, Date_Start FROM Project WHERE Date_End IS NULL;

-- ? Find the titles of projects that have both a Report and a Slides deliverable.
-- ? Which engagements produced a report and slides as well?
SELECT T1.Title FROM Project AS T1 JOIN Deliverable AS T2 ON T1.Id = T2.Project WHERE T2.Type = 'Report' INTERSECT SELECT T1.Title FROM Project AS T1 JOIN Deliverable AS T2 ON T1.Id = T2.Project WHERE T2.Type = 'Slides';

-- ? For each industry, show the industry and the average project budget.
-- ? List the customers' sectors, each with the mean money allotted to an engagement.
SELECT T1.Industry, avg(T2.Budget) FROM Client AS T1 JOIN Project AS T2 ON T1.Id = T2.Client GROUP BY T1.Industry;

-- ? What are the surnames of consultants working on projects for the client Atlas Rail?
-- ? Who has done work for "Atlas Rail"? List the family names.
SELECT T1.Surname FROM Consultant AS T1 JOIN Works_On AS T2 ON T1.StaffNo = T2.Consultant JOIN Project AS T3 ON T2.Project = T3.Id JOIN Client AS T4 ON T3.Client = T4.Id WHERE T4.Client = 'Atlas Rail';

-- ? How many pages in total do the deliverables for Retail clients have?
-- ? Add up the length of everything handed over to customers in retail.
SELECT sum(T1.Pages) FROM Deliverable AS T1 JOIN Project AS T2 ON T1.Project = T2.Id JOIN Client AS T3 ON T2.Client = T3.Id WHERE T3.Industry = 'Retail';

-- ? Show the staff numbers of consultants who work on more than one project.
-- ? Which people are assigned to over 1 engagement? Only give their ids.
SELECT Consultant FROM Works_On GROUP BY Consultant HAVING count(*) > 1;

-- ? What are the title and floor of the practice of the consultant with the highest day rate?
-- ? Which group does the most expensive consultant belong to, and on what storey is it?
SELECT T2.Title, T2.Floor FROM Consultant AS T1 JOIN Practice AS T2 ON T1.Practice = T2.Code ORDER BY T1.Day_Rate DESC LIMIT 1;

-- ? For each assignment, list the consultant's surname and the days multiplied by the day rate.
-- ? Show the last name and the charge for each piece of work, which is time worked times daily fee.
SELECT T2.Surname, T1.Days * T2.Day_Rate FROM Works_On AS T1 JOIN Consultant AS T2 ON T1.Consultant = T2.StaffNo;

-- ? Which projects have no consultant with the title Partner working on them?
-- ? Give the titles of the engagements to which no partner is assigned.
SELECT Title FROM Project WHERE Id NOT IN (SELECT T1.Project FROM Works_On AS T1 JOIN Consultant AS T2 ON T1.Consultant = T2.StaffNo WHERE T2.Title = 'Partner');

-- ? Give the id, name and city of the client with the most projects.
-- ? Which customer has commissioned the largest number of engagements? List its id, its name and where it is.
SELECT T1.Id, T1.Client, T1.City FROM Client AS T1 JOIN Project AS T2 ON T1.Id = T2.Client GROUP BY T1.Id ORDER BY count(*) DESC LIMIT 1;

-- ? Find the surnames of consultants whose day rate is above the average of those who joined after 2010.
-- ? Who charges more per day than people hired later than 2010 do on average? Give last names.
SELECT Surname FROM Consultant WHERE Day_Rate > (SELECT avg(Day_Rate) FROM Consultant WHERE Joined > 2010);

-- ? Show the number of consultants working on each project and the project title.
-- ? How many people are on each engagement? Give the count followed by its name.
SELECT count(*), T2.Title FROM Works_On AS T1 JOIN Project AS T2 ON T1.Project = T2.Id GROUP BY T2.Id;

-- ? What is the client name of the project with the latest start date?
-- ? For which customer did work begin most recently?
SELECT T2.Client FROM Project AS T1 JOIN Client AS T2 ON T1.Client = T2.Id ORDER BY T1.Date_Start DESC LIMIT 1;

-- ? List the staff numbers of those who work on a project but lead none.
-- ? What are the ids of people assigned to some engagement who do not head any?
SELECT Consultant FROM Works_On EXCEPT SELECT Lead FROM Project;

-- ? What is the total budget of projects led by consultants of the Strategy practice?
-- ? How much money is allotted altogether to engagements headed by someone from Strategy?
SELECT sum(T1.Budget) FROM Project AS T1 JOIN Consultant AS T2 ON T1.Lead = T2.StaffNo JOIN Practice AS T3 ON T2.Practice = T3.Code WHERE T3.Title = 'Strategy';

-- ? Show the titles of practices with at least two consultants who joined in 2015 or later.
-- ? Which groups have 2 or more people hired no earlier than 2015?
SELECT T1.Title FROM Practice AS T1 JOIN Consultant AS T2 ON T1.Code = T2.Practice WHERE T2.Joined >= 2015 GROUP BY T1.Code HAVING count(*) >= 2;

-- ? What is the average amount spent on projects without a Report deliverable?
-- ? For engagements that produced no report, find the mean expenditure.
SELECT avg(Spent) FROM Project WHERE Id NOT IN (SELECT Project FROM Deliverable WHERE Type = 'Report');

-- ? What are the given name and day rate of the Analyst or Manager who joined earliest?
-- ? Among analysts and managers, who has been with the firm longest? Show the first name and the daily fee.
SELECT Given_Name, Day_Rate FROM Consultant WHERE Title = 'Analyst' OR Title = 'Manager' ORDER BY Joined LIMIT 1;

-- ? Give the titles of projects with a budget over 150000 or more than 3 deliverables.
-- ? Which engagements were allotted more than 150000 or produced over three outputs?
SELECT Title FROM Project WHERE Budget > 150000 UNION SELECT T1.Title FROM Project AS T1 JOIN Deliverable AS T2 ON T1.Id = T2.Project GROUP BY T1.Id HAVING count(*) > 3;

-- ? How many projects have total days worked between 40 and 80?
-- ? Count the engagements on which people put in from 40 to 80 days altogether.
SELECT count(*) FROM (SELECT Project FROM Works_On GROUP BY Project HAVING sum(Days) BETWEEN 40 AND 80);

-- ? List the types and pages of deliverables of projects whose title contains 'Review'.
-- ? For engagements with the word Review in the name, what kinds of output were handed over and how long were they?
SELECT T1.Type, T1.Pages FROM Deliverable AS T1 JOIN Project AS T2 ON T1.Project = T2.Id WHERE T2.Title LIKE '%Review%';

-- ? Which consultant worked the most days on Pricing Review? Give the given name and the days.
-- ? On the 'Pricing Review' engagement, what is the first name of whoever spent the longest, and how many days was it?
SELECT T1.Given_Name, T2.Days FROM Consultant AS T1 JOIN Works_On AS T2 ON T1.StaffNo = T2.Consultant JOIN Project AS T3 ON T2.Project = T3.Id WHERE T3.Title = 'Pricing Review' ORDER BY T2.Days DESC LIMIT 1;

-- ? Show the project title, client name and lead surname, from the largest budget to the smallest.
-- ? List each engagement, its customer and the last name of its head, in decreasing order of budget.
SELECT T1.Title, T2.Client, T3.Surname FROM Project AS T1 JOIN Client AS T2 ON T1.Client = T2.Id JOIN Consultant AS T3 ON T1.Lead = T3.StaffNo ORDER BY T1.Budget DESC;

-- ? How many projects for clients in Leeds are led by a Partner?
-- ? Count the engagements that a partner heads for customers based in Leeds.
SELECT count(*) FROM Project AS T1 JOIN Client AS T2 ON T1.Client = T2.Id JOIN Consultant AS T3 ON T1.Lead = T3.StaffNo WHERE T2.City = 'Leeds' AND T3.Title = 'Partner';

-- ? Find the titles of projects with a deliverable that has more pages than the average.
-- ? Which engagements produced an output longer than average?
SELECT T1.Title FROM Project AS T1 JOIN Deliverable AS T2 ON T1.Id = T2.Project WHERE T2.Pages > (SELECT avg(Pages) FROM Deliverable);

-- ? For each practice, give its title and the lowest and highest day rate.
-- ? Show the name of every group with the cheapest and the dearest daily fee of its people.
SELECT T1.Title, min(T2.Day_Rate), max(T2.Day_Rate) FROM Practice AS T1 JOIN Consultant AS T2 ON T1.Code = T2.Practice GROUP BY T1.Code;
